import { AI_LIMITS } from '@farwatch/domain';
import { useState, type FormEvent, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { aiSearchStrings, useStrings } from '../../../i18n';
import { Button, TextField } from '../../../primitives';

interface QuestionFormProps {
  /** The one last asked. */
  question: string;
  isBusy: boolean;
  onAsk: (question: string) => void;
}

const Form = styled.form`
  display: grid;
  grid-template-columns: minmax(0, 1fr) auto;
  align-items: start;
  gap: var(--fw-space-8);
`;

export function QuestionForm({ question, isBusy, onAsk }: QuestionFormProps): ReactElement {
  const t = useStrings(aiSearchStrings);
  const [edit, setEdit] = useState({ of: question, text: question });
  if (edit.of !== question) setEdit({ of: question, text: question });
  const isTooLong = edit.text.trim().length > AI_LIMITS.question;
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    if (!isBusy && !isTooLong && edit.text.trim()) onAsk(edit.text.trim());
  };
  return (
    <Form onSubmit={submit}>
      <TextField
        label={t('question')}
        isLabelHidden
        placeholder={t('placeholder')}
        autoComplete="off"
        value={edit.text}
        onChange={(text) => setEdit({ of: question, text })}
        errorMessage={isTooLong ? t('tooLong', { count: AI_LIMITS.question }) : undefined}
      />
      <Button type="submit" variant="primary" isPending={isBusy}>
        {t('ask')}
      </Button>
    </Form>
  );
}
