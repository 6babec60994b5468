import type { ApiQuery } from '@farwatch/api-client';
import type { Loadable } from '@farwatch/domain';
import { useFailureMessage } from './useFailureMessage';

/** A query as widgets take it. Data that is on screen stays there when refreshing it fails. */
export function useLoadable<T>(query: ApiQuery<T>): Loadable<T> {
  const messageOf = useFailureMessage();
  if (query.data !== undefined) {
    return { status: 'ready', data: query.data, isRefreshing: query.isFetching };
  }
  if (!query.isError) return { status: 'loading' };
  return { status: 'error', message: messageOf(query.error), retry: () => void query.refetch() };
}
