import { paths } from '@farwatch/domain';
import { useState, type ReactElement } from 'react';
import { signInStrings, useStrings } from '../../../i18n';
import { Notice } from '../../../patterns';
import { Link } from '../../../primitives';
import { AccountForm } from '../AccountForm/AccountForm';
import { EmailField } from '../AccountForm/EmailField';
import { useNewPassword } from '../AccountForm/useNewPassword';
import { useSubmission } from '../AccountForm/useSubmission';

export interface ResetRequestFormProps {
  onSubmit: (email: string) => Promise<void>;
}

export function ResetRequestForm({ onSubmit }: ResetRequestFormProps): ReactElement {
  const t = useStrings(signInStrings);
  const submission = useSubmission();
  const [email, setEmail] = useState('');
  const [sentTo, setSentTo] = useState<string | null>(null);
  function send(): void {
    setSentTo(null);
    submission.submit(
      () => onSubmit(email.trim()).then(() => setSentTo(email.trim())),
      !/\S@\S/.test(email) && { field: 'email', message: t('emailMissing') },
    );
  }
  return (
    <AccountForm
      title={t('reset.title')}
      lead={t('reset.lead')}
      submission={submission}
      submitLabel={t('reset.send')}
      onSubmit={send}
      others={<Link href={paths.login}>{t('backToSignIn')}</Link>}
    >
      {sentTo && <Notice tone="success">{t('reset.sent', { email: sentTo })}</Notice>}
      <EmailField
        autoFocus
        value={email}
        onChange={setEmail}
        errorMessage={submission.errorIn('email')}
      />
    </AccountForm>
  );
}

export interface NewPasswordFormProps {
  email: string;
  onSubmit: (password: string) => Promise<void>;
}

export function NewPasswordForm({ email, onSubmit }: NewPasswordFormProps): ReactElement {
  const t = useStrings(signInStrings);
  const submission = useSubmission();
  const password = useNewPassword(t('newPassword'), email, submission);
  return (
    <AccountForm
      title={t('reset.chooseTitle')}
      lead={t('reset.chooseLead', { email })}
      submission={submission}
      submitLabel={t('reset.save')}
      onSubmit={() => submission.submit(() => onSubmit(password.value), password.problem)}
    >
      {password.field}
    </AccountForm>
  );
}
