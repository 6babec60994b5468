import { OTP_DIGITS } from '@farwatch/domain';
import { useState, type ReactElement } from 'react';
import { signInStrings, useStrings } from '../../../i18n';
import { Button, TextField } from '../../../primitives';
import { AccountForm } from '../AccountForm/AccountForm';
import { CodeField } from '../AccountForm/CodeField';
import { useFieldError, useProblemOf, type AccountRefusal } from '../AccountForm/useSubmission';

export interface CodeFormProps {
  /** Why the last code was turned down. */
  refusal?: AccountRefusal;
  isSubmitting?: boolean;
  /** Also called when the last digit is typed. */
  onSubmit: (code: string) => void;
}

/** The second step of signing in: a code from the app, or a recovery code. */
export function CodeForm({ refusal, isSubmitting = false, onSubmit }: CodeFormProps): ReactElement {
  const t = useStrings(signInStrings);
  const problemOf = useProblemOf();
  const fieldError = useFieldError();
  const [isRecovering, setRecovering] = useState(false);
  const [code, setCode] = useState('');
  const [last, setLast] = useState<'edited' | 'incomplete' | 'sent'>('sent');

  function submit(text: string): void {
    const isComplete = isRecovering ? text.trim() !== '' : text.length === OTP_DIGITS;
    setLast(isComplete ? 'sent' : 'incomplete');
    if (isComplete) onSubmit(text);
  }
  function edit(text: string): void {
    setCode(text);
    setLast('edited');
    if (!isRecovering && text.length === OTP_DIGITS && text !== code) submit(text);
  }

  const kind = isRecovering ? 'recovery' : 'code';
  const problem = refusal && last === 'sent' ? problemOf(refusal) : null;
  const refused = problem?.field && problem.message;
  const errorMessage = fieldError(last === 'incomplete' ? t(`${kind}.missing`) : refused);
  const field = { value: code, onChange: edit, errorMessage, autoFocus: true };
  return (
    <AccountForm
      title={t('code.title')}
      lead={t(`${kind}.lead`)}
      submission={{ problem, isPending: isSubmitting }}
      submitLabel={t('code.submit')}
      onSubmit={() => submit(code)}
      others={
        <Button
          variant="quiet"
          onPress={() => {
            setRecovering(!isRecovering);
            edit('');
          }}
        >
          {t(isRecovering ? 'code.choose' : 'recovery.choose')}
        </Button>
      }
    >
      {isRecovering ? (
        <TextField {...field} label={t('recovery.label')} autoComplete="off" spellCheck="false" />
      ) : (
        <CodeField {...field} />
      )}
    </AccountForm>
  );
}
