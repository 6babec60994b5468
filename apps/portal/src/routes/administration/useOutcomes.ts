import { ApiError } from '@farwatch/api-client';
import { useFailureMessage } from '../../failures/useFailureMessage';
import { useNotifier } from '../../notifications/useNotifier';

/** The server names the rule that was broken, which says more than the usual wording. */
const EXPLAINED = ['BAD_USER_INPUT', 'FORBIDDEN'];

export interface Outcomes {
  /** Makes a failed change reject with the sentence that its form shows. */
  readonly explained: <Result>(change: Promise<Result>, done?: string) => Promise<Result>;
  /** Toasts how a change without a form ended. */
  readonly announce: (change: Promise<unknown>, done: string) => void;
}

export function useOutcomes(): Outcomes {
  const messageOf = useFailureMessage();
  const { toast } = useNotifier();
  const explained: Outcomes['explained'] = async (change, done) => {
    try {
      const result = await change;
      if (done) toast('success', done);
      return result;
    } catch (cause) {
      const isExplained = cause instanceof ApiError && EXPLAINED.includes(cause.code);
      throw new Error(isExplained ? cause.message : messageOf(cause), { cause });
    }
  };
  return {
    explained,
    announce: (change, done) =>
      void explained(change, done).catch((error: Error) => toast('error', error.message)),
  };
}
