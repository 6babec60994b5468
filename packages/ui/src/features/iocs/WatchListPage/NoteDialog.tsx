import { defang, IOC_WATCH_LIMITS, type WatchedIoc } from '@farwatch/domain';
import { useState, type FormEvent, type ReactElement } from 'react';
import { iocWatchStrings, useStrings } from '../../../i18n';
import { Button, Dialog, TextField } from '../../../primitives';
import { Controls, Fields } from '../../../patterns/forms/formLayout';
import { useAttempt } from '../../../patterns/forms/useAttempt';

interface NoteDialogProps {
  ioc: WatchedIoc;
  onSave: (note: string) => Promise<unknown>;
  onClose: () => void;
}

export function NoteDialog({ ioc, onSave, onClose }: NoteDialogProps): ReactElement {
  const t = useStrings(iocWatchStrings);
  const [note, setNote] = useState(ioc.note);
  const { run, isPending, problem } = useAttempt();
  const submit = (event: FormEvent): void => {
    event.preventDefault();
    run(() => onSave(note).then(onClose));
  };
  return (
    <Dialog title={t('editTitle')} isOpen onOpenChange={onClose}>
      <Fields onSubmit={submit}>
        <TextField
          label={t('note')}
          description={defang(ioc.value, ioc.type)}
          autoFocus
          maxLength={IOC_WATCH_LIMITS.noteCharacters}
          errorMessage={problem ?? undefined}
          value={note}
          onChange={setNote}
        />
        <Controls>
          <Button type="submit" variant="primary" isPending={isPending}>
            {t('save')}
          </Button>
        </Controls>
      </Fields>
    </Dialog>
  );
}
