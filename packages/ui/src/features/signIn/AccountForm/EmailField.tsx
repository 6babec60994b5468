import type { ReactElement } from 'react';
import { signInStrings, useStrings } from '../../../i18n';
import { TextField, type TextFieldProps } from '../../../primitives';

export function EmailField(props: Omit<TextFieldProps, 'label'>): ReactElement {
  const t = useStrings(signInStrings);
  return (
    <TextField
      label={t('email')}
      name="email"
      inputMode="email"
      autoComplete="username"
      spellCheck="false"
      {...props}
    />
  );
}
