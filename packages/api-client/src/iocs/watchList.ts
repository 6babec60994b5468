import type { IocsWatched, WatchedIoc } from '@farwatch/domain';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useApi, useApiQuery, userKey, type ApiQuery, type Transport } from '../transport';
import { refresh } from '../transport/refresh';
import { watchListReply, watchReply, type WatchRequest } from './rest';

const PATH = '/ioc/watched';

export function useWatchedIocs(): ApiQuery<readonly WatchedIoc[]> {
  return useApiQuery(
    ['iocs', 'watched'],
    async (transport, signal) => (await transport.get(PATH, watchListReply, signal)).iocs,
    { staleTime: 0 },
  );
}

/** Each rejects when the server refuses, and leaves it to the caller to say so. */
export interface WatchActions {
  readonly watch: (request: WatchRequest) => Promise<IocsWatched>;
  readonly setNote: (id: string, note: string) => Promise<unknown>;
  readonly unwatch: (ids: readonly string[]) => Promise<unknown>;
}

export function useWatchActions(): WatchActions {
  const { transport, userId } = useApi();
  const client = useQueryClient();
  const { mutateAsync: send } = useMutation({
    meta: { isHandled: true },
    mutationFn: (call: Parameters<Transport['send']>) => transport.send(...call),
    onSettled: () => refresh(client, { queryKey: userKey(userId, ['iocs']) }),
  });
  return {
    watch: async (request) => watchReply.parse(await (await send(['POST', PATH, request])).json()),
    setNote: (id, note) => send(['PUT', `${PATH}/${encodeURIComponent(id)}`, { note }]),
    unwatch: (ids) => send(['DELETE', PATH, { ids }]),
  };
}
