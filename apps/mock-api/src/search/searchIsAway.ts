import { isSearchOutage } from '../outage';
import { IndexRebuilding } from './sqlite/selfMending';

/** For `catch`, where a page can do without the index. Any other error is thrown again. */
export function whenSearchIsAway<Result>(fallBack: () => Result): (error: unknown) => Result {
  return (error) => {
    if (isSearchOutage(error) || error instanceof IndexRebuilding) return fallBack();
    throw error;
  };
}
