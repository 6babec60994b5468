import type { SignInContext } from '@farwatch/domain';
import { useState, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { useStrings } from '../../../i18n';
import { Notice } from '../../../patterns';
import { Button, Heading, Text, TextField } from '../../../primitives';

export interface SignInFormProps {
  vendorName?: string;
  /** Fields that were empty at the last attempt. */
  missing?: SignInContext['missing'];
  /** Why the last attempt failed. */
  errorMessage?: string;
  isSubmitting?: boolean;
  onSubmit: (credentials: { email: string; password: string }) => void;
}

const Form = styled.form`
  display: grid;
  gap: var(--fw-space-16);

  input,
  > button {
    min-block-size: 36px;
  }

  > button {
    margin-block-start: var(--fw-space-8);
  }
`;

export function SignInForm(props: SignInFormProps): ReactElement {
  const { vendorName, missing = [], errorMessage, isSubmitting, onSubmit } = props;
  const t = useStrings('signIn');
  const [email, setEmail] = useState('');
  const [password, setPassword] = useState('');
  return (
    <Form
      noValidate
      onSubmit={(event) => {
        event.preventDefault();
        onSubmit({ email, password });
      }}
    >
      <div>
        <Heading level={1}>{t('title')}</Heading>
        {vendorName && <Text tone="muted">{t('lead', { vendor: vendorName })}</Text>}
      </div>
      {errorMessage && <Notice tone="error">{errorMessage}</Notice>}
      <TextField
        label={t('email')}
        name="email"
        inputMode="email"
        autoComplete="username"
        spellCheck="false"
        autoFocus
        value={email}
        onChange={setEmail}
        errorMessage={missing.includes('email') && !email.trim() ? t('emailMissing') : undefined}
      />
      <TextField
        label={t('password')}
        name="password"
        type="password"
        autoComplete="current-password"
        value={password}
        onChange={setPassword}
        errorMessage={missing.includes('password') && !password ? t('passwordMissing') : undefined}
      />
      <Button type="submit" variant="primary" isPending={isSubmitting}>
        {t('submit')}
      </Button>
    </Form>
  );
}
