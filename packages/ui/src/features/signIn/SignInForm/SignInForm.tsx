import { paths, type SignInContext } from '@farwatch/domain';
import { useState, type ReactElement } from 'react';
import { signInStrings, useStrings } from '../../../i18n';
import { Notice } from '../../../patterns';
import { Link, PasswordField } from '../../../primitives';
import { AccountForm } from '../AccountForm/AccountForm';
import { EmailField } from '../AccountForm/EmailField';
import { useFieldError } from '../AccountForm/useSubmission';

export interface SignInFormProps {
  vendorName?: string;
  /** Fields that were empty at the last attempt. */
  missing?: SignInContext['missing'];
  /** Why the last attempt failed. */
  errorMessage?: string;
  /** Says that the password has just been reset. @default false */
  isAfterReset?: boolean;
  isSubmitting?: boolean;
  onSubmit: (credentials: { email: string; password: string }) => void;
}

export function SignInForm(props: SignInFormProps): ReactElement {
  const { vendorName, missing = [], errorMessage, isSubmitting = false, onSubmit } = props;
  const t = useStrings(signInStrings);
  const fieldError = useFieldError();
  const [email, setEmail] = useState('');
  const [password, setPassword] = useState('');
  const problem = errorMessage ? { message: errorMessage } : null;
  return (
    <AccountForm
      title={t('title')}
      lead={vendorName && t('lead', { vendor: vendorName })}
      submission={{ problem, isPending: isSubmitting }}
      submitLabel={t('submit')}
      onSubmit={() => onSubmit({ email, password })}
      others={<Link href={paths.resetPassword}>{t('forgot')}</Link>}
    >
      {props.isAfterReset && !problem && <Notice tone="success">{t('reset.done')}</Notice>}
      <EmailField
        autoFocus
        value={email}
        onChange={setEmail}
        errorMessage={fieldError(missing.includes('email') && !email.trim() && t('emailMissing'))}
      />
      <PasswordField
        label={t('password')}
        name="password"
        autoComplete="current-password"
        value={password}
        onChange={setPassword}
        errorMessage={fieldError(missing.includes('password') && !password && t('passwordMissing'))}
      />
    </AccountForm>
  );
}
