import { ApiError, useAccountCalls, type AccountCalls } from '@farwatch/api-client';
import type { AccountRefusal } from '@farwatch/ui';
import { kindOf, useFailureMessage } from '../failures/useFailureMessage';

/** A failed call as the account forms take it. The server's words say more than 'validation'. */
export function useRefusalOf(): (error: unknown) => AccountRefusal {
  const messageOf = useFailureMessage();
  return (error) =>
    error instanceof ApiError && kindOf(error) === 'validation'
      ? error
      : new Error(messageOf(error));
}

/** The account's calls, each rejecting with an `AccountRefusal`. */
export function useAccountActions(): AccountCalls {
  return useAccountCalls(useRefusalOf());
}
