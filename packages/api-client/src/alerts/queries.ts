import type { AlertSettings, Inbox } from '@farwatch/domain';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { graphql } from '../transport/graphql';
import { useApi, useApiQuery, userKey, type ApiQuery } from '../transport';
import { refresh } from '../transport/refresh';

const inboxQuery = graphql(`
  query Inbox($size: Int!) {
    inbox(size: $size) {
      unreadCount
      totalCount
      alerts {
        id
        kind
        createdAt
        isRead
        title
        summary
        count
        path
        searches
        watched
        isExposure
        isUnconfirmed
        isAnnounced
      }
    }
  }
`);
const markMutation = graphql(`
  mutation MarkAlertRead($id: String!, $andOlder: Boolean!) {
    markAlertRead(id: $id, andOlder: $andOlder)
  }
`);
const settingsQuery = graphql(`
  query AlertSettings {
    alertSettings {
      delivery
      wantsAnnouncements
      wantsWatched
      wantsExposure
    }
  }
`);
const settingsMutation = graphql(`
  mutation UpdateAlertSettings(
    $delivery: AlertDelivery
    $wantsAnnouncements: Boolean
    $wantsWatched: Boolean
    $wantsExposure: Boolean
  ) {
    updateAlertSettings(
      delivery: $delivery
      wantsAnnouncements: $wantsAnnouncements
      wantsWatched: $wantsWatched
      wantsExposure: $wantsExposure
    ) {
      delivery
    }
  }
`);

const INBOX_KEY = ['alerts', 'inbox'];
const SETTINGS_KEY = ['alerts', 'settings'];
const REFRESH_MS = 30_000;

/** The newest `size` alerts. It refreshes by itself, which does not keep the session alive. */
export function useInbox(size: number): ApiQuery<Inbox> {
  return useApiQuery(
    [...INBOX_KEY, size],
    async (transport, signal) =>
      (await transport.graphql(inboxQuery, { size }, signal, { isBackground: true })).inbox,
    { refetchInterval: REFRESH_MS, staleTime: 0, keepPrevious: true },
  );
}

export function useMarkAlertRead(): (alert: { id: string; andOlder: boolean }) => void {
  const { transport, userId } = useApi();
  const client = useQueryClient();
  return useMutation({
    mutationFn: (alert: { id: string; andOlder: boolean }) =>
      transport.graphql(markMutation, alert),
    onSettled: () => refresh(client, { queryKey: userKey(userId, INBOX_KEY) }),
  }).mutate;
}

export function useAlertSettings(): ApiQuery<AlertSettings> {
  return useApiQuery(
    SETTINGS_KEY,
    async (transport, signal) => (await transport.graphql(settingsQuery, {}, signal)).alertSettings,
  );
}

/** The change shows at once, and is taken back if the server refuses it. */
export function useChangeAlertSettings(
  onSaved: () => void,
): (changes: Partial<AlertSettings>) => void {
  const { transport, userId } = useApi();
  const client = useQueryClient();
  const queryKey = userKey(userId, SETTINGS_KEY);
  return useMutation({
    scope: { id: 'farwatch-alert-settings' },
    mutationFn: (changes: Partial<AlertSettings>) => transport.graphql(settingsMutation, changes),
    onMutate: (changes) =>
      client.setQueryData<AlertSettings>(queryKey, (shown) => shown && { ...shown, ...changes }),
    onSuccess: onSaved,
    onError: () => client.resetQueries({ queryKey }),
  }).mutate;
}

export interface Unsubscribing {
  readonly isDone: boolean;
  readonly error: Error | null;
  readonly confirm: () => void;
}

/** Needs no session: the token is the one in an alert mail's link. */
export function useUnsubscribe(token: string): Unsubscribing {
  const { transport } = useApi();
  const { mutate, isSuccess, error } = useMutation({
    meta: { isHandled: true },
    mutationFn: () => transport.send('POST', `/alerts/unsubscribe/${encodeURIComponent(token)}`),
  });
  return { isDone: isSuccess, error, confirm: () => mutate() };
}
