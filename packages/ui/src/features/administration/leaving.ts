import { useEffect } from 'react';

/** How a form tells its host of unsaved changes, so that the host can ask before they are lost. */
export interface Leaving {
  readonly setUpdated: (isUpdated: boolean) => void;
  /** Calls `leave` now, or once the user has agreed. */
  readonly guard: (leave: () => void) => void;
}

export function useUpdatedMark({ setUpdated }: Leaving, isUpdated: boolean): void {
  useEffect(() => setUpdated(isUpdated), [setUpdated, isUpdated]);
}
