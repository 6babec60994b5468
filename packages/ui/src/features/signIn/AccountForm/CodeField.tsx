import { OTP_DIGITS } from '@farwatch/domain';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { signInStrings, useStrings } from '../../../i18n';
import { TextField } from '../../../primitives';

interface CodeFieldProps {
  value: string;
  onChange: (value: string) => void;
  errorMessage?: string;
  autoFocus?: boolean;
}

const Digits = styled(TextField)`
  input {
    direction: ltr;
    font: var(--fw-font-heading);
    font-variant-numeric: tabular-nums;
    letter-spacing: 0.3em;
    text-align: center;
  }
`;

/** Has no `maxLength`, which would cut a pasted "123 456" before its space is dropped. */
export function CodeField({ onChange, ...props }: CodeFieldProps): ReactElement {
  const t = useStrings(signInStrings);
  return (
    <Digits
      {...props}
      label={t('code.label')}
      name="code"
      inputMode="numeric"
      autoComplete="one-time-code"
      onChange={(text) => onChange(text.normalize('NFKC').replace(/\D/g, '').slice(0, OTP_DIGITS))}
    />
  );
}
