import { useDossierEditing, useDossierUpdate } from '@farwatch/api-client';
import { paths, type ActorProfile, type DossierUpdate } from '@farwatch/domain';
import {
  DossierForm,
  DossierPlaceholder,
  UnsavedChanges,
  dossierStrings,
  useStrings,
} from '@farwatch/ui';
import { useState, type ReactElement } from 'react';
import { useBeforeUnload, useBlocker } from 'react-router-dom';
import { useFailureMessage } from '../../failures/useFailureMessage';
import { useLoadable } from '../../failures/useLoadable';
import { useNotifier } from '../../notifications/useNotifier';

export function DossierEditor({
  actor,
  onClose,
}: {
  actor: ActorProfile;
  onClose: () => void;
}): ReactElement {
  const t = useStrings(dossierStrings);
  const { toast } = useNotifier();
  const messageOf = useFailureMessage();
  const editing = useLoadable(useDossierEditing(actor.id));
  const update = useDossierUpdate(actor.id);
  const [isDirty, setDirty] = useState(false);
  const [isCancelling, setCancelling] = useState(false);
  const blocker = useBlocker(
    ({ currentLocation: from, nextLocation: to }) =>
      isDirty && from.pathname !== to.pathname && to.pathname !== paths.login,
  );
  useBeforeUnload((event) => isDirty && event.preventDefault());

  const save = (changes: DossierUpdate): void =>
    update.mutate(changes, {
      onSuccess() {
        toast('success', t('form.saved'));
        onClose();
      },
    });

  if (editing.status !== 'ready') return <DossierPlaceholder state={editing} />;
  return (
    <>
      <DossierForm
        actor={actor}
        editing={editing.data}
        isSaving={update.isPending}
        errorMessage={update.error ? messageOf(update.error) : undefined}
        onSave={save}
        onCancel={isDirty ? () => setCancelling(true) : onClose}
        onDirtyChange={setDirty}
      />
      <UnsavedChanges
        isOpen={isCancelling || blocker.state === 'blocked'}
        onLeave={blocker.proceed ?? onClose}
        onStay={blocker.reset ?? (() => setCancelling(false))}
      />
    </>
  );
}
