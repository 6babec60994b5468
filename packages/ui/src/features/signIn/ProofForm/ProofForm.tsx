import type { Proof } from '@farwatch/domain';
import { useState, type ReactElement, type ReactNode } from 'react';
import { signInStrings, useStrings } from '../../../i18n';
import { PasswordField, TextField } from '../../../primitives';
import { AccountForm, type Titled } from '../AccountForm/AccountForm';
import { useFieldError, useSubmission } from '../AccountForm/useSubmission';

interface ProofFormProps extends Titled {
  title?: string;
  lead: string;
  asksPassword: boolean;
  asksCode?: boolean;
  submitLabel: string;
  isDestructive?: boolean;
  onSubmit: (proof: Proof) => Promise<unknown>;
  others?: ReactNode;
}

/** Asks the user to show again who they are, before a sensitive change. */
export function ProofForm(props: ProofFormProps): ReactElement {
  const { asksPassword, asksCode = false, onSubmit, ...frame } = props;
  const t = useStrings(signInStrings);
  const submission = useSubmission();
  const [password, setPassword] = useState('');
  const [code, setCode] = useState('');
  const fieldError = useFieldError();
  const passwordError = submission.errorIn('password');
  return (
    <AccountForm
      {...frame}
      submission={submission}
      onSubmit={() =>
        submission.submit(
          () => onSubmit({ password, code }),
          asksPassword && !password && { field: 'password', message: t('passwordMissing') },
          asksCode && !code.trim() && { field: 'code', message: t('code.missing') },
        )
      }
    >
      {asksPassword && (
        <PasswordField
          label={t('currentPassword')}
          autoComplete="current-password"
          value={password}
          onChange={setPassword}
          errorMessage={
            passwordError && (password ? passwordError : fieldError(t('passwordMissing')))
          }
        />
      )}
      {asksCode && (
        <TextField
          label={t('code.label')}
          description={t('code.orRecovery')}
          autoComplete="one-time-code"
          spellCheck="false"
          value={code}
          onChange={setCode}
          errorMessage={submission.errorIn('code')}
        />
      )}
    </AccountForm>
  );
}
