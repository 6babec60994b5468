import { Outage } from '../outage';
import { IndexRebuilding } from './sqlite/selfMending';

/** For `catch`, where a page can do without the index. Any other error is thrown again. */
export function whenSearchIsAway<Result>(fallBack: () => Result): (error: unknown) => Result {
  return (error) => {
    const isAway = error instanceof Outage && error.server === 'OpenSearch';
    if (isAway || error instanceof IndexRebuilding) return fallBack();
    throw error;
  };
}
