import { useInbox } from '@farwatch/api-client';
import { AlertBell, Skeleton } from '@farwatch/ui';
import { lazy, type ReactElement } from 'react';
import { LazyPart } from '../../failures/LazyPart';

const OpenInbox = lazy(async () => ({ default: (await import('./OpenInbox')).OpenInbox }));

export function HeaderInbox(): ReactElement {
  const count = useInbox(0);
  return (
    <AlertBell
      unreadCount={count.data?.unreadCount ?? 0}
      onOpenChange={(isOpen) => isOpen && void count.refetch()}
    >
      {({ close }) => (
        <LazyPart fallback={<Skeleton />}>
          <OpenInbox onLeave={close} />
        </LazyPart>
      )}
    </AlertBell>
  );
}
