import { OTP_DIGITS, type TwoFactorKey } from '@farwatch/domain';
import { useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { signInStrings, useStrings } from '../../../i18n';
import { Button, CopyButton, Text } from '../../../primitives';
import { AccountForm, type Titled } from '../AccountForm/AccountForm';
import { CodeField } from '../AccountForm/CodeField';
import { useSubmission } from '../AccountForm/useSubmission';
import { QrCode } from './QrCode';

interface KeyFormProps extends Titled {
  twoFactorKey: TwoFactorKey;
  onSubmit: (code: string) => Promise<unknown>;
  onBack: () => void;
}

const Key = styled.div`
  display: grid;
  justify-items: center;
  gap: var(--fw-space-8);
  text-align: center;
  text-wrap: balance;

  > div {
    display: flex;
    align-items: center;
    gap: var(--fw-space-4);
  }
`;

export function KeyForm({ twoFactorKey, level, onSubmit, onBack }: KeyFormProps): ReactElement {
  const { secret, uri } = twoFactorKey;
  const t = useStrings(signInStrings);
  const submission = useSubmission();
  const [code, setCode] = useState('');
  return (
    <AccountForm
      level={level}
      title={t('enrolment.scanTitle')}
      lead={t('enrolment.scanLead')}
      submission={submission}
      submitLabel={t('enrolment.confirm')}
      onSubmit={() =>
        submission.submit(
          () => onSubmit(code),
          code.length < OTP_DIGITS && { field: 'code', message: t('code.missing') },
        )
      }
      others={
        <Button variant="quiet" onPress={onBack}>
          {t('enrolment.back')}
        </Button>
      }
    >
      <Key>
        <QrCode text={uri} label={t('enrolment.qr')} />
        <Text as="p" size="meta" tone="muted">
          {t('enrolment.typeKey')}
        </Text>
        <div>
          <Text size="mono" dir="ltr" translate="no">
            {secret.replace(/.{4}(?=.)/g, '$& ')}
          </Text>
          <CopyButton text={secret} label={t('enrolment.copyKey')} size="small" />
        </div>
      </Key>
      <CodeField value={code} onChange={setCode} errorMessage={submission.errorIn('code')} />
    </AccountForm>
  );
}
