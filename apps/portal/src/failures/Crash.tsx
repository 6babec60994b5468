import { ErrorState, shellStrings, useStrings } from '@farwatch/ui';
import { onlineManager } from '@tanstack/react-query';
import { useSyncExternalStore, type ComponentProps, type ReactElement } from 'react';

/**
 * Retry reloads, which also mends the usual cause: files replaced by an upgrade. It is not offered
 * offline, where the browser would replace the portal with its own error page.
 */
export function Crash({ level }: Pick<ComponentProps<typeof ErrorState>, 'level'>): ReactElement {
  const t = useStrings(shellStrings);
  const isOnline = useSyncExternalStore(onlineManager.subscribe, () => onlineManager.isOnline());
  return (
    <ErrorState
      level={level}
      title={t('crash.title')}
      message={t(isOnline ? 'crash.message' : 'failure.offline')}
      onRetry={isOnline ? () => window.location.reload() : undefined}
    />
  );
}
