import { useQueryClient } from '@tanstack/react-query';
import { useApi, userKey } from '../transport';
import { refresh } from '../transport/refresh';
import { useCall, type Run } from '../transport/useCall';

/** Sends a change, and ends once what is cached under `key` is fresh again. */
export function useChanging(key: string): Run {
  const { userId } = useApi();
  const client = useQueryClient();
  return useCall({
    onSettled: () => refresh(client, { queryKey: userKey(userId, [key]) }),
  });
}
