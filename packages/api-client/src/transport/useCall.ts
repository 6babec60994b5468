import { useMutation, type UseMutationOptions } from '@tanstack/react-query';

export type Run = <Result>(call: () => Promise<Result>) => Promise<Result>;

type Options = UseMutationOptions<unknown, Error, () => Promise<unknown>>;

/**
 * Runs calls whose failures the caller words itself. Being mutations, they still lead to sign-in
 * when the session has ended.
 */
export function useCall(options: Pick<Options, 'scope' | 'onSettled' | 'onError'> = {}): Run {
  return useMutation({
    ...options,
    meta: { isHandled: true },
    // Offline, the user is told at once, where the default would wait without a word.
    networkMode: 'always',
    mutationFn: (call: () => Promise<unknown>) => call(),
  }).mutateAsync as Run;
}
