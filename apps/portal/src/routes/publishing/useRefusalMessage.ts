import { ApiError } from '@farwatch/api-client';
import { useFailureMessage } from '../../failures/useFailureMessage';

/** The server's own words for bad input, since only they say what is wrong with a file. */
export function useRefusalMessage(): (error: unknown) => string {
  const messageOf = useFailureMessage();
  return (error) =>
    error instanceof ApiError && error.code === 'BAD_USER_INPUT' ? error.message : messageOf(error);
}
