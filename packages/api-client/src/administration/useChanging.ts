import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useApi, userKey } from '../transport';

/** Sends a change, and ends once what is cached under `key` is fresh again. */
export function useChanging(key: string): <Result>(send: () => Promise<Result>) => Promise<Result> {
  const { userId } = useApi();
  const client = useQueryClient();
  const { mutateAsync } = useMutation({
    meta: { isHandled: true },
    mutationFn: (send: () => Promise<unknown>) => send(),
    onSettled: () => client.invalidateQueries({ queryKey: userKey(userId, [key]) }),
  });
  return <Result>(send: () => Promise<Result>) => mutateAsync(send) as Promise<Result>;
}
