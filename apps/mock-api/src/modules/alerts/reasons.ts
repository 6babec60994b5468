import { digestOf } from '../../database/digests';
import type { Viewer } from '../accounts/viewer';

/** Why one user is alerted to an item. */
export interface Reasons {
  readonly searches?: readonly string[];
  readonly watched?: readonly string[];
  readonly isExposure?: boolean;
  readonly isUnconfirmed?: boolean;
  readonly isAnnounced?: boolean;
}

const MOST_WATCHED_NAMED = 20;

function joined(a?: readonly string[], b?: readonly string[]): string[] | undefined {
  return a || b ? [...new Set([...(a ?? []), ...(b ?? [])])] : undefined;
}

export function mergeReasons(a: Reasons | undefined, b: Reasons): Reasons {
  return {
    ...a,
    ...b,
    searches: joined(a?.searches, b.searches),
    watched: joined(a?.watched, b.watched)?.slice(-MOST_WATCHED_NAMED),
  };
}

/** A count of reports cannot be checked one by one, so it holds only while this stays the same. */
export function reportRightsOf({ subscriptions, readsForEveryCustomer }: Viewer): string {
  return digestOf(JSON.stringify([subscriptions.map(({ id }) => id), readsForEveryCustomer]));
}

/** What an alert's row holds. */
export interface StoredReasons extends Reasons {
  readonly rights?: string;
}
