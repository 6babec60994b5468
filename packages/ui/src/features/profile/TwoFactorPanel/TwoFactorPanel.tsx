import type { AccountSecurity, Proof } from '@farwatch/domain';
import { useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { coreStrings, profileStrings, useStrings } from '../../../i18n';
import { DateText, Notice } from '../../../patterns';
import { Badge, Button, DescriptionList, Panel, Text } from '../../../primitives';
import { ProofForm } from '../../signIn/ProofForm/ProofForm';
import { RecoveryCodes } from '../../signIn/RecoveryCodes/RecoveryCodes';
import {
  TwoFactorEnrolment,
  type EnrolmentActions,
} from '../../signIn/TwoFactorEnrolment/TwoFactorEnrolment';

export interface TwoFactorPanelProps {
  security: AccountSecurity;
  actions: EnrolmentActions & {
    renewRecoveryCodes(proof: Proof): Promise<readonly string[]>;
    turnOffTwoFactor(proof: Proof): Promise<void>;
  };
}

type Task = 'enrol' | 'renew' | 'turnOff';

const FEW_CODES = 3;

const Summary = styled.div`
  display: grid;
  gap: var(--fw-space-16);
`;
const Buttons = styled.div`
  display: flex;
  flex-wrap: wrap;
  gap: var(--fw-space-8);
`;

function TwoFactorTasks({ security, actions }: TwoFactorPanelProps): ReactElement {
  const t = useStrings(profileStrings);
  const core = useStrings(coreStrings);
  const [task, setTask] = useState<Task | null>(null);
  const [codes, setCodes] = useState<readonly string[] | null>(null);
  const { twoFactor, isTwoFactorRequired } = security;
  function finish(): void {
    setTask(null);
    setCodes(null);
  }

  if (codes) return <RecoveryCodes level={3} codes={codes} onDone={finish} />;
  if (!twoFactor || task === 'enrol') {
    // The task keeps the enrolment on screen, with its recovery codes, once two-factor is on.
    const beginEnrolment = (proof: Proof) => {
      setTask('enrol');
      return actions.beginEnrolment(proof);
    };
    return (
      <TwoFactorEnrolment
        level={3}
        security={security}
        actions={{ ...actions, beginEnrolment }}
        onDone={finish}
        escape={twoFactor ? { label: core('cancel'), onPress: finish } : undefined}
      />
    );
  }
  if (task) {
    return (
      <ProofForm
        level={3}
        title={t(`twoFactor.${task}`)}
        lead={t(`twoFactor.${task}Lead`)}
        asksPassword={security.hasPassword}
        asksCode
        submitLabel={t(`twoFactor.${task}`)}
        isDestructive={task === 'turnOff'}
        onSubmit={(proof) =>
          task === 'renew'
            ? actions.renewRecoveryCodes(proof).then(setCodes)
            : actions.turnOffTwoFactor(proof).then(finish)
        }
        others={
          <Button variant="quiet" onPress={finish}>
            {core('cancel')}
          </Button>
        }
      />
    );
  }

  const count = twoFactor.recoveryCodesLeft;
  const tasks: Task[] = isTwoFactorRequired ? ['renew', 'enrol'] : ['renew', 'enrol', 'turnOff'];
  return (
    <Summary>
      <Text as="p" tone="muted">
        {t(isTwoFactorRequired ? 'twoFactor.requiredLead' : 'twoFactor.onLead')}
      </Text>
      <DescriptionList
        items={[
          { term: t('twoFactor.since'), value: <DateText value={twoFactor.enabledAt} /> },
          { term: t('twoFactor.codes'), value: t('twoFactor.codesLeft', { count }) },
        ]}
      />
      {count <= FEW_CODES && <Notice tone="warning">{t('twoFactor.fewCodes')}</Notice>}
      <Buttons>
        {tasks.map((one) => (
          <Button key={one} onPress={() => setTask(one)}>
            {t(`twoFactor.${one}`)}
          </Button>
        ))}
      </Buttons>
    </Summary>
  );
}

export function TwoFactorPanel(props: TwoFactorPanelProps): ReactElement {
  const t = useStrings(profileStrings);
  const isOn = props.security.twoFactor !== null;
  return (
    <Panel
      title={t('section.changeTwoFactor')}
      actions={
        <Badge tone={isOn ? 'success' : 'none'}>{t(isOn ? 'twoFactor.on' : 'twoFactor.off')}</Badge>
      }
    >
      <TwoFactorTasks {...props} />
    </Panel>
  );
}
