import type { DateValue, FilterInput } from '@farwatch/api-client/contract';
import {
  parseQuery,
  periodOf,
  presetInterval,
  type Interval,
  type QueryNode,
  type QueryScope,
  type SearchSection,
} from '@farwatch/domain';
import { z } from 'zod/mini';
import { parseJson } from '../../http/readJson';
import { say, untranslated, type Message } from '../../i18n/message';
import { Refusal } from '../../refusal';
import { queryRefusal, refuseShortTerm } from './queryRefusal';

const LIMITS = { pageSize: 1000, filters: 300, facets: 40 };

export interface Sort {
  readonly field: string;
  readonly isAscending: boolean;
}

/** A search of one list, with every argument read and checked. */
export interface ListRequest {
  readonly tree: QueryNode;
  readonly filters: readonly FilterInput[];
  readonly period: Interval | null;
  /** Null means the list's own order for `*`, and relevance for any other search. */
  readonly sort: Sort | null;
  /** The caller wants the set of records, and no sort. */
  readonly isUnordered?: boolean;
  readonly offset: number;
  readonly size: number;
  readonly facets: readonly string[];
  /** Keeps the facet values in which a word begins with this. */
  readonly facetPrefix?: string;
  readonly facetLimit?: number;
}

type Given<Value> = Value | null | undefined;

export interface ListArguments {
  readonly searchTerm?: Given<string>;
  readonly filter?: Given<readonly FilterInput[]>;
  readonly dateValue?: Given<DateValue>;
  readonly startDateTime?: Given<string>;
  readonly endDateTime?: Given<string>;
  readonly sortJson?: Given<string>;
  readonly page?: Given<number>;
  readonly size?: Given<number>;
  readonly facets?: Given<readonly string[]>;
}

const sortShape = z.object({ field: z.string(), direction: z.optional(z.enum(['asc', 'desc'])) });

function readSort(json: Given<string>): Sort | null {
  if (!json) return null;
  const { field, direction } = parseJson(json, sortShape, 'The sort');
  return { field, isAscending: direction === 'asc' };
}

function readDate(text: Given<string>): Interval | null {
  if (!text) return null;
  const period = periodOf(text);
  if (period) return period;
  throw new Refusal('BAD_USER_INPUT', say('search:badDate', { text }));
}

export function readPeriod(
  { dateValue, startDateTime, endDateTime }: ListArguments,
  now: Date,
): Interval | null {
  const [start, end] = [readDate(startDateTime), readDate(endDateTime)];
  if (!start && !end) return presetInterval(dateValue ?? 'ALL_TIME', now);
  const period = { min: start?.min ?? -Infinity, max: end?.max ?? Infinity };
  if (period.min <= period.max) return period;
  throw new Refusal('BAD_USER_INPUT', say('search:startAfterEnd'));
}

function check(isValid: boolean, message: Message): void {
  if (!isValid) throw new Refusal('BAD_USER_INPUT', message);
}

export function readTree(text: string, scope: QueryScope): QueryNode {
  const parsed = parseQuery(text, scope);
  if (!parsed.ok) throw queryRefusal(parsed.problem);
  return parsed.tree;
}

export function readListRequest(args: ListArguments, scope: QueryScope, now: Date): ListRequest {
  const [page, size] = [args.page ?? 1, args.size ?? 10];
  const [filters, facets] = [args.filter ?? [], args.facets ?? []];
  check(page >= 1, untranslated('Pages are numbered from 1.'));
  check(
    size >= 0 && size <= LIMITS.pageSize,
    untranslated(`A page holds 0 to ${LIMITS.pageSize} rows.`),
  );
  check(filters.length <= LIMITS.filters, say('search:tooManyFilters', { count: LIMITS.filters }));
  check(
    facets.length <= LIMITS.facets,
    untranslated(`A search takes at most ${LIMITS.facets} facets.`),
  );
  check(
    filters.every(({ value }) => value.trim() !== ''),
    say('search:emptyFilter'),
  );
  return {
    tree: readTree(args.searchTerm ?? '*', scope),
    filters,
    period: readPeriod(args, now),
    sort: readSort(args.sortJson),
    offset: (page - 1) * size,
    size,
    facets,
  };
}

/** As `readListRequest`, for a search that a caller typed, which has the search bar's least length. */
export function readTypedSearch(args: ListArguments, list: SearchSection, now: Date): ListRequest {
  refuseShortTerm(list, args.searchTerm);
  return readListRequest(args, list, now);
}
