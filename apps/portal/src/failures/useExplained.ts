import { useFailureMessage } from './useFailureMessage';

/** Makes a failed change reject with the sentence that its widget shows. */
export function useExplained(): <Result>(change: Promise<Result>) => Promise<Result> {
  const messageOf = useFailureMessage();
  return (change) =>
    change.catch((cause: unknown) => {
      throw new Error(messageOf(cause), { cause });
    });
}
