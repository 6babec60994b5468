import { useWatchActions, useWatchedIocs } from '@farwatch/api-client';
import { WatchListPage } from '@farwatch/ui';
import type { ReactElement } from 'react';
import { useLoadable } from '../../failures/useLoadable';
import { useExplained } from '../../failures/useExplained';

export function WatchListRoute(): ReactElement {
  const { watch, setNote, unwatch } = useWatchActions();
  const explained = useExplained();
  return (
    <WatchListPage
      iocs={useLoadable(useWatchedIocs())}
      onAdd={(text, note) => explained(watch({ text, note }))}
      onNoteChange={(id, note) => explained(setNote(id, note))}
      onRemove={(ids) => explained(unwatch(ids))}
    />
  );
}
