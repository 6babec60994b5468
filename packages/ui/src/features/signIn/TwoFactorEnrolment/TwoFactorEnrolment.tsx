import type { AccountSecurity, Proof, TwoFactorKey } from '@farwatch/domain';
import { useState, type ReactElement } from 'react';
import { signInStrings, useStrings } from '../../../i18n';
import { Button } from '../../../primitives';
import type { Titled } from '../AccountForm/AccountForm';
import { ProofForm } from '../ProofForm/ProofForm';
import { RecoveryCodes } from '../RecoveryCodes/RecoveryCodes';
import { KeyForm } from './KeyForm';

/** Each rejects with an `AccountRefusal`. */
export interface EnrolmentActions {
  beginEnrolment(proof: Proof): Promise<TwoFactorKey>;
  /** Gives the recovery codes. */
  confirmEnrolment(ticket: string, code: string): Promise<readonly string[]>;
}

export interface TwoFactorEnrolmentProps extends Titled {
  security: AccountSecurity;
  actions: EnrolmentActions;
  /** The user has seen the recovery codes. */
  onDone: () => void;
  /** A way out of the first step. */
  escape?: { readonly label: string; readonly onPress: () => void };
}

/** Three steps: the password where it is needed, the QR code, and the recovery codes. */
export function TwoFactorEnrolment(props: TwoFactorEnrolmentProps): ReactElement {
  const { security, actions, level, escape } = props;
  const t = useStrings(signInStrings);
  const [key, setKey] = useState<TwoFactorKey | null>(null);
  const [codes, setCodes] = useState<readonly string[] | null>(null);

  if (codes) return <RecoveryCodes level={level} codes={codes} onDone={props.onDone} />;
  if (key) {
    return (
      <KeyForm
        level={level}
        twoFactorKey={key}
        onSubmit={(code) => actions.confirmEnrolment(key.ticket, code).then(setCodes)}
        onBack={() => setKey(null)}
      />
    );
  }
  const isReplacing = security.twoFactor !== null;
  const reason = security.isTwoFactorRequired ? 'required' : 'optional';
  return (
    <ProofForm
      level={level}
      title={t(isReplacing ? 'enrolment.replaceTitle' : 'enrolment.title')}
      lead={t(`enrolment.${isReplacing ? 'replaceLead' : reason}`)}
      asksPassword={security.hasPassword && (isReplacing || !security.isJustSignedIn)}
      asksCode={isReplacing}
      submitLabel={t('enrolment.begin')}
      onSubmit={(proof) => actions.beginEnrolment(proof).then(setKey)}
      others={
        escape && (
          <Button variant="quiet" onPress={escape.onPress}>
            {escape.label}
          </Button>
        )
      }
    />
  );
}
