import { useState, type ReactElement } from 'react';
import { profileStrings, signInStrings, useStrings } from '../../../i18n';
import { Panel, PasswordField } from '../../../primitives';
import { AccountForm } from '../../signIn/AccountForm/AccountForm';
import { useNewPassword } from '../../signIn/AccountForm/useNewPassword';
import { useSubmission } from '../../signIn/AccountForm/useSubmission';

export interface PasswordPanelProps {
  email: string;
  /** False for a sample account. */
  hasPassword: boolean;
  onChange: (password: string, newPassword: string) => Promise<void>;
}

function PasswordForm({ email, hasPassword, onChange }: PasswordPanelProps): ReactElement {
  const t = useStrings(profileStrings);
  const signIn = useStrings(signInStrings);
  const submission = useSubmission();
  const [current, setCurrent] = useState('');
  const chosen = useNewPassword(signIn('newPassword'), email, submission);
  return (
    <AccountForm
      level={3}
      lead={t(hasPassword ? 'password.lead' : 'password.none')}
      submission={submission}
      submitLabel={t('password.submit')}
      onSubmit={() =>
        submission.submit(
          () => onChange(current, chosen.value),
          hasPassword && !current && { field: 'password', message: signIn('passwordMissing') },
          chosen.problem,
        )
      }
    >
      {hasPassword && (
        <PasswordField
          label={signIn('currentPassword')}
          autoComplete="current-password"
          value={current}
          onChange={setCurrent}
          errorMessage={submission.errorIn('password')}
        />
      )}
      {chosen.field}
    </AccountForm>
  );
}

export function PasswordPanel({ onChange, ...props }: PasswordPanelProps): ReactElement {
  const t = useStrings(profileStrings);
  // A new key empties the form.
  const [changes, setChanges] = useState(0);
  return (
    <Panel title={t('section.changePassword')}>
      <PasswordForm
        {...props}
        key={changes}
        onChange={(...passwords) => onChange(...passwords).then(() => setChanges(changes + 1))}
      />
    </Panel>
  );
}
