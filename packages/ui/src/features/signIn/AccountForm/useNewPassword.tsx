import { PASSWORD_LENGTH, ratePassword } from '@farwatch/domain';
import { useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { signInStrings, useStrings } from '../../../i18n';
import { PasswordField } from '../../../primitives';
import type { Problem, Submission } from './useSubmission';

interface NewPassword {
  readonly value: string;
  /** Why it cannot be sent. */
  readonly problem: Problem | null;
  readonly field: ReactElement;
}

const Stack = styled.div`
  display: grid;
  gap: var(--fw-space-8);
`;
const Meter = styled.div`
  --filled: 0%;
  --ink: var(--fw-danger);
  block-size: 4px;
  border-radius: 2px;
  background: var(--fw-divider);

  &::before {
    content: '';
    display: block;
    inline-size: var(--filled);
    block-size: 100%;
    border-radius: inherit;
    background: var(--ink);
  }

  &[data-rating] {
    --filled: 25%;
  }

  &[data-rating='fair'] {
    --filled: 62%;
    --ink: var(--fw-warning);
  }

  &[data-rating='strong'] {
    --filled: 100%;
    --ink: var(--fw-success);
  }
`;

/** A field for choosing a password, rated as it is typed. `email` is for password managers. */
export function useNewPassword(label: string, email: string, submission: Submission): NewPassword {
  const t = useStrings(signInStrings);
  const [value, setValue] = useState('');
  // A refusal is of the password that was sent, and goes when that is edited.
  const [outdated, setOutdated] = useState<Problem | null>(null);
  const rating = ratePassword(value);
  const count = PASSWORD_LENGTH[rating === 'tooLong' ? 'most' : 'least'];
  const message = t(value ? `rating.${rating}` : 'rating.empty', { count });
  const error = submission.problem === outdated ? undefined : submission.errorIn('newPassword');
  const field = (
    <Stack>
      <input hidden readOnly autoComplete="username" value={email} />
      <PasswordField
        label={label}
        name="new-password"
        autoComplete="new-password"
        value={value}
        onChange={(next) => {
          setValue(next);
          setOutdated(submission.problem);
        }}
        description={error ? undefined : message}
        errorMessage={error}
      />
      <Meter aria-hidden data-rating={value ? (error ? 'refused' : rating) : undefined} />
    </Stack>
  );
  const isUsable = rating === 'fair' || rating === 'strong';
  return { value, field, problem: isUsable ? null : { field: 'newPassword', message } };
}
