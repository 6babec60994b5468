import { lazy, Suspense, type ReactElement } from 'react';
import { useShortcut } from '../useShortcut';

export interface ShortcutsDialogProps {
  isOpen: boolean;
  /** Also called with true when `?` is pressed. */
  onOpenChange: (isOpen: boolean) => void;
}

// It is the shell's only dialog, and a dialog's code would weigh on every page.
const OpenShortcuts = lazy(async () => ({
  default: (await import('./OpenShortcuts')).OpenShortcuts,
}));

export function ShortcutsDialog(props: ShortcutsDialogProps): ReactElement {
  useShortcut('?', () => props.onOpenChange(true));
  return <Suspense>{props.isOpen && <OpenShortcuts {...props} />}</Suspense>;
}
