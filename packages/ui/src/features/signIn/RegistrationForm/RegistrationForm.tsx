import type { LinkHolder, PersonalName } from '@farwatch/domain';
import { useState, type ReactElement } from 'react';
import { signInStrings, useStrings } from '../../../i18n';
import { AccountForm } from '../AccountForm/AccountForm';
import { EmailField } from '../AccountForm/EmailField';
import { NameFields } from '../AccountForm/NameFields';
import { useNewPassword } from '../AccountForm/useNewPassword';
import { useSubmission } from '../AccountForm/useSubmission';

export interface RegistrationFormProps {
  /** Who was invited. Without it, the form makes the first admin and asks for an address. */
  invited?: LinkHolder;
  onSubmit: (account: PersonalName & { email: string; password: string }) => Promise<void>;
}

export function RegistrationForm({ invited, onSubmit }: RegistrationFormProps): ReactElement {
  const t = useStrings(signInStrings);
  const submission = useSubmission();
  const [email, setEmail] = useState(invited?.email ?? '');
  const [name, setName] = useState({
    firstName: invited?.firstName ?? '',
    surname: invited?.surname ?? '',
  });
  const password = useNewPassword(t('password'), email, submission);
  const kind = invited ? 'registration' : 'setup';
  return (
    <AccountForm
      title={t(`${kind}.title`)}
      lead={t(`${kind}.lead`, { email, organisation: invited?.organisationName })}
      submission={submission}
      submitLabel={t('registration.submit')}
      onSubmit={() =>
        submission.submit(
          () => onSubmit({ ...name, email, password: password.value }),
          !/\S@\S/.test(email) && { field: 'email', message: t('emailMissing') },
          password.problem,
        )
      }
    >
      <NameFields value={name} onChange={setName} />
      {!invited && (
        <EmailField value={email} onChange={setEmail} errorMessage={submission.errorIn('email')} />
      )}
      {password.field}
    </AccountForm>
  );
}
