import { useQuery, type QueryKey, type UseQueryResult } from '@tanstack/react-query';
import type { ApiError } from './ApiError';
import { useApi } from './ApiProvider';
import type { Transport } from './createTransport';

export type ApiQuery<Data> = UseQueryResult<Data, ApiError>;

export interface ApiQueryOptions {
  /** @default true */
  readonly enabled?: boolean;
  /** Keeps the last key's data on screen while a new key loads. @default false */
  readonly keepPrevious?: boolean;
  readonly staleTime?: number;
  readonly refetchInterval?: number;
}

export function userKey(userId: string | null, key: QueryKey): QueryKey {
  return ['farwatch', userId, ...key];
}

/** A query whose key includes the user. `load` calls the API and maps the reply to a model. */
export function useApiQuery<Data>(
  key: QueryKey,
  load: (transport: Transport, signal: AbortSignal) => Promise<Data>,
  { keepPrevious = false, ...options }: ApiQueryOptions = {},
): ApiQuery<Data> {
  const { transport, userId } = useApi();
  return useQuery<Data, ApiError>({
    ...options,
    queryKey: userKey(userId, key),
    queryFn: ({ signal }) => load(transport, signal),
    placeholderData: keepPrevious
      ? (previous, query) => (query?.queryKey[1] === userId ? previous : undefined) as never
      : undefined,
  });
}
