import { TOAST_TARGET, type NotificationRequest } from '@farwatch/domain';
import { useMemo } from 'react';
import { NotificationsActor } from './NotificationsProvider';

export interface Notifier {
  /** Floats over the page for five seconds. */
  readonly toast: (messageType: 'success' | 'error', message: string, title?: string) => void;
  /** Goes to a `<NotificationsAt target>`. The shell has one named `page`. */
  readonly notify: (notification: NotificationRequest) => void;
}

/** Its functions keep their identity, so an effect may depend on them. */
export function useNotifier(): Notifier {
  const actor = NotificationsActor.useActorRef();
  return useMemo(() => {
    const notify: Notifier['notify'] = (notification) => actor.send({ type: 'show', notification });
    return {
      notify,
      toast: (messageType, message, title) =>
        notify({ messageType, message, title, target: TOAST_TARGET }),
    };
  }, [actor]);
}
