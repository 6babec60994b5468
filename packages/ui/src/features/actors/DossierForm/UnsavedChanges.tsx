import type { ReactElement } from 'react';
import { coreStrings, dossierStrings, useStrings } from '../../../i18n';
import { Button, Dialog } from '../../../primitives';

export interface UnsavedChangesProps {
  isOpen: boolean;
  onLeave: () => void;
  onStay: () => void;
}

/** Calls exactly one of the two, as a router's blocked navigation needs. */
export function UnsavedChanges({ isOpen, onLeave, onStay }: UnsavedChangesProps): ReactElement {
  const t = useStrings(dossierStrings);
  const tCore = useStrings(coreStrings);
  const actions = (
    <>
      <Button slot="close" autoFocus>
        {tCore('cancel')}
      </Button>
      <Button variant="danger" onPress={() => onLeave()}>
        {tCore('yes')}
      </Button>
    </>
  );
  return (
    <Dialog
      role="alertdialog"
      title={t('form.leaveTitle')}
      {...{ isOpen, actions }}
      onOpenChange={() => onStay()}
    >
      {t('form.leave')}
    </Dialog>
  );
}
