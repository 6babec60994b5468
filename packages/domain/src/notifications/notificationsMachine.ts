import { assign, enqueueActions, setup } from 'xstate';

const NOTIFICATION_TIMEOUT_MS = 7000;
const TOAST_TIMEOUT_MS = 5000;
/** The target of notifications that float over the page. */
export const TOAST_TARGET = 'toast';

export interface NotificationRequest {
  readonly message: string;
  readonly title?: string;
  readonly messageType: 'success' | 'error' | 'warning';
  /** The place that shows it. */
  readonly target: string;
  /** Shows it even when the same message is already at that target. @default false */
  readonly duplicate?: boolean;
  /** Milliseconds. A warning stays whatever this says. @default 7000, or 5000 for a toast */
  readonly timeout?: number;
}

export interface PortalNotification extends NotificationRequest {
  readonly id: number;
}

export type NotificationsEvent =
  { type: 'show'; notification: NotificationRequest } | { type: 'delete'; id: number };

export const notificationsMachine = setup({
  types: {} as {
    context: { shown: readonly PortalNotification[]; nextId: number };
    events: NotificationsEvent;
  },
}).createMachine({
  id: 'notifications',
  context: { shown: [], nextId: 1 },
  on: {
    show: {
      guard: ({ context, event: { notification } }) =>
        notification.duplicate === true ||
        !context.shown.some(
          ({ message, target }) =>
            message === notification.message && target === notification.target,
        ),
      actions: enqueueActions(({ context, event: { notification }, enqueue }) => {
        const id = context.nextId;
        enqueue.assign({ shown: [...context.shown, { ...notification, id }], nextId: id + 1 });
        if (notification.messageType === 'warning') return;
        const usual =
          notification.target === TOAST_TARGET ? TOAST_TIMEOUT_MS : NOTIFICATION_TIMEOUT_MS;
        enqueue.raise({ type: 'delete', id }, { delay: notification.timeout ?? usual });
      }),
    },
    delete: {
      actions: assign({
        shown: ({ context, event }) => context.shown.filter(({ id }) => id !== event.id),
      }),
    },
  },
});
