import type { SourceChange, SourcesOverview } from '@farwatch/domain';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useApi, useApiQuery, userKey, type ApiQuery, type Transport } from '../transport';
import { sourcesReply } from './rest';

const KEY = ['sources'];
const REFRESH_MS = 2000;

/** Refreshes by itself, because a schedule or a command may start a run at any time. */
export function useSources(): ApiQuery<SourcesOverview> {
  return useApiQuery(KEY, (transport, signal) => transport.get('/sources', sourcesReply, signal), {
    refetchInterval: REFRESH_MS,
  });
}

/** Each rejects when the server refuses, and leaves it to the caller to say so. */
export interface SourceCalls {
  addFeed(feed: SourceChange): Promise<void>;
  change(id: string, change: SourceChange): Promise<void>;
  removeFeed(id: string): Promise<void>;
  run(id: string): Promise<void>;
  upload(id: string, file: File): Promise<void>;
}

export function useSourceCalls(): SourceCalls {
  const { transport, userId } = useApi();
  const client = useQueryClient();
  const queryKey = userKey(userId, KEY);
  const { mutateAsync: send } = useMutation({
    meta: { isHandled: true },
    async mutationFn(call: Parameters<Transport['send']>) {
      const overview = sourcesReply.parse(await (await transport.send(...call)).json());
      await client.cancelQueries({ queryKey });
      client.setQueryData(queryKey, overview);
    },
  });
  const at = (id: string): string => `/sources/${encodeURIComponent(id)}`;
  return {
    addFeed: (feed) => send(['POST', '/sources', feed]),
    change: (id, change) => send(['PUT', at(id), change]),
    removeFeed: (id) => send(['DELETE', at(id)]),
    run: (id) => send(['POST', `${at(id)}/run`]),
    upload: (id, file) =>
      send(['POST', `${at(id)}/upload?name=${encodeURIComponent(file.name)}`, file]),
  };
}
