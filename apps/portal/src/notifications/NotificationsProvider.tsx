import { notificationsMachine, TOAST_TARGET } from '@farwatch/domain';
import { Notifications, Toasts } from '@farwatch/ui';
import { createActorContext } from '@xstate/react';
import type { ReactElement, ReactNode } from 'react';

export const NotificationsActor = createActorContext(notificationsMachine);

/** Shows the notifications sent to one target. */
export function NotificationsAt({ target }: { target: string }): ReactElement {
  const actor = NotificationsActor.useActorRef();
  const shown = NotificationsActor.useSelector(({ context }) => context.shown);
  const Stack = target === TOAST_TARGET ? Toasts : Notifications;
  return (
    <Stack
      notifications={shown.filter((notification) => notification.target === target)}
      onDismiss={(id) => actor.send({ type: 'delete', id })}
    />
  );
}

export function NotificationsProvider({ children }: { children: ReactNode }): ReactElement {
  return (
    <NotificationsActor.Provider>
      {children}
      <NotificationsAt target={TOAST_TARGET} />
    </NotificationsActor.Provider>
  );
}
