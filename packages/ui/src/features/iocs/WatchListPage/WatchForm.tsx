import { IOC_WATCH_LIMITS, type IocsWatched } from '@farwatch/domain';
import { useState, type FormEvent, type ReactElement } from 'react';
import { iocWatchStrings, useStrings } from '../../../i18n';
import { Notice } from '../../../patterns';
import { Button, Panel, Text, TextArea, TextField } from '../../../primitives';
import { Controls, Fields } from '../../../patterns/forms/formLayout';
import { useAttempt } from '../../../patterns/forms/useAttempt';
import { WatchOutcome } from '../WatchOutcome';

export interface WatchFormProps {
  onAdd: (text: string, note: string) => Promise<IocsWatched>;
}

export function WatchForm({ onAdd }: WatchFormProps): ReactElement {
  const t = useStrings(iocWatchStrings);
  const [text, setText] = useState('');
  const [note, setNote] = useState('');
  const [outcome, setOutcome] = useState<IocsWatched | null>(null);
  const { run, isPending, problem } = useAttempt();

  function submit(event: FormEvent): void {
    event.preventDefault();
    setOutcome(null);
    run(async () => {
      const watched = await onAdd(text, note);
      setOutcome(watched);
      // What was left out stays in the box, to be corrected.
      setText(watched.invalid.join('\n'));
      if (watched.invalid.length === 0) setNote('');
    });
  }

  return (
    <Panel title={t('add')}>
      <Fields onSubmit={submit}>
        <TextArea
          label={t('text')}
          description={t('textHint')}
          spellCheck="false"
          value={text}
          onChange={setText}
        />
        <TextField
          label={t('note')}
          maxLength={IOC_WATCH_LIMITS.noteCharacters}
          value={note}
          onChange={setNote}
        />
        <Controls>
          <Button type="submit" variant="primary" isDisabled={!text.trim()} isPending={isPending}>
            {t('submit')}
          </Button>
        </Controls>
        {problem && <Notice tone="error">{problem}</Notice>}
        {outcome && <WatchOutcome outcome={outcome} />}
        <Text as="p" size="meta" tone="muted">
          {t('limit', { count: IOC_WATCH_LIMITS.indicators })}
        </Text>
      </Fields>
    </Panel>
  );
}
