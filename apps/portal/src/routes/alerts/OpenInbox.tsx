import { useInbox, useMarkAlertRead } from '@farwatch/api-client';
import { AlertList } from '@farwatch/ui';
import { useState, type ReactElement } from 'react';
import { useLoadable } from '../../failures/useLoadable';

const STEP = 20;

export function OpenInbox({ onLeave }: { onLeave: () => void }): ReactElement {
  const [size, setSize] = useState(STEP);
  const inbox = useInbox(size);
  const markRead = useMarkAlertRead();
  const newest = inbox.data?.alerts[0];
  return (
    <AlertList
      inbox={useLoadable(inbox)}
      onOpen={({ id, isRead }) => {
        if (!isRead) markRead({ id, andOlder: false });
        onLeave();
      }}
      onMarkAllRead={() => newest && markRead({ id: newest.id, andOlder: true })}
      onShowOlder={() => setSize(Math.min(size + STEP, inbox.data?.totalCount ?? size))}
      onOpenSettings={onLeave}
    />
  );
}
