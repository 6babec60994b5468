import { ErrorState, StartUpScreen, shellStrings, useStrings } from '@farwatch/ui';
import type { ReactElement } from 'react';
import { Themed } from './PortalRoot';

/** Retry reloads, which also mends the usual cause: files replaced by an upgrade. */
export function PageCrash(): ReactElement {
  const t = useStrings(shellStrings);
  return (
    <ErrorState
      level={1}
      title={t('crash.title')}
      message={t('crash.message')}
      onRetry={() => window.location.reload()}
    />
  );
}

export function PortalCrash(): ReactElement {
  return (
    <Themed>
      <StartUpScreen>
        <PageCrash />
      </StartUpScreen>
    </Themed>
  );
}
