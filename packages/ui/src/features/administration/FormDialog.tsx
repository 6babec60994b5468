import { useId, type FormEvent, type ReactElement, type ReactNode } from 'react';
import { coreStrings, useStrings } from '../../i18n';
import { Notice } from '../../patterns';
import { Button, Dialog } from '../../primitives';
import { Fields } from '../../patterns/forms/formLayout';
import { useAttempt } from '../../patterns/forms/useAttempt';

interface FormDialogProps {
  title: string;
  submitLabel: string;
  /** Rejects with an error whose message is for the user. */
  onSubmit: () => Promise<unknown>;
  onClose: () => void;
  children: ReactNode;
}

/** A short form that keeps what was typed, and shows why, when the server refuses it. */
export function FormDialog(props: FormDialogProps): ReactElement {
  const { title, submitLabel, onSubmit, onClose, children } = props;
  const t = useStrings(coreStrings);
  const formId = useId();
  const { run, isPending, problem } = useAttempt();
  function submit(event: FormEvent): void {
    event.preventDefault();
    if (!isPending) run(onSubmit);
  }
  const actions = (
    <>
      <Button slot="close">{t('cancel')}</Button>
      <Button variant="primary" type="submit" form={formId} isPending={isPending}>
        {submitLabel}
      </Button>
    </>
  );
  return (
    <Dialog title={title} isOpen onOpenChange={onClose} actions={actions}>
      <Fields id={formId} onSubmit={submit} noValidate>
        {children}
        {problem && <Notice tone="error">{problem}</Notice>}
      </Fields>
    </Dialog>
  );
}
