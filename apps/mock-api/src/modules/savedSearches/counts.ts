import { setImmediate as nextTurn } from 'node:timers/promises';
import { matchCountCap, type ListKind, type MatchCounts, type SavedSearch } from '@farwatch/domain';
import type { Context } from '../../http/context';
import { Refusal } from '../../refusal';
import { readListRequest, type ListArguments } from '../search/listRequest';
import { LISTS } from '../search/lists';
import { argumentsOf } from './criteria';

export interface Counted extends SavedSearch {
  readonly totalMatch: number | null;
}

/** Refuses a search that its list would refuse. */
export async function countMatches(
  context: Context,
  kind: ListKind,
  search: ListArguments,
): Promise<number> {
  const request = readListRequest({ ...search, size: 0 }, kind, context.now());
  return Math.min((await LISTS[kind].find(context, request)).total, matchCountCap(kind));
}

/** One at a time, so that another request waits behind a single count at most. */
export async function withCounts(
  context: Context,
  searches: readonly SavedSearch[],
): Promise<Counted[]> {
  const counted: Counted[] = [];
  for (const search of searches) {
    const totalMatch = await countMatches(context, search.kind, argumentsOf(search)).catch(
      (error: unknown) => {
        if (error instanceof Refusal) return null;
        throw error;
      },
    );
    counted.push({ ...search, totalMatch });
    await nextTurn();
  }
  return counted;
}

export function countsById(searches: readonly Counted[]): MatchCounts {
  return Object.fromEntries(searches.map(({ id, totalMatch }) => [id, totalMatch]));
}
