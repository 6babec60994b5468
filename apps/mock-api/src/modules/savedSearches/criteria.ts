import type { DateValue, FilterInput } from '@farwatch/api-client/contract';
import {
  findField,
  isEverything,
  printValue,
  readListState,
  type ListKind,
  type SearchCriteria,
} from '@farwatch/domain';
import { groupBy } from '../../database/batches';
import { say } from '../../i18n/message';
import { Refusal } from '../../refusal';
import { readListRequest, type ListArguments } from '../search/listRequest';

export interface CriteriaArguments {
  readonly searchTerm: string;
  readonly filter: FilterInput[];
  readonly dateValue: DateValue;
  readonly startDateTime: string | null;
  readonly endDateTime: string | null;
}

/** Criteria under the names that lists take. */
export function argumentsOf({ term, filters, dates }: SearchCriteria): CriteriaArguments {
  const range = typeof dates === 'string' ? null : dates;
  return {
    searchTerm: term,
    filter: [...filters],
    dateValue: typeof dates === 'string' ? dates : 'ALL_TIME',
    startDateTime: range?.from ? `${range.from}T00:00:00.000Z` : null,
    endDateTime: range?.to ? `${range.to}T23:59:59.999Z` : null,
  };
}

function clauseOf(kind: ListKind, key: string, filters: readonly FilterInput[]): string {
  // As a filter it takes ids, and in a term it searches titles.
  if (kind === 'cves' && key === 'report')
    throw new Refusal('BAD_USER_INPUT', say('savedSearches:reportFilter'));
  const isText = findField(kind, key)?.kind === 'text';
  const values = filters.map(({ value }) => (isText ? printValue(value) : `(${value})`));
  return `${key}:(${values.join(' OR ')})`;
}

/**
 * Brings a search to what a list's address can hold, so that selecting it finds what was counted:
 * dates become whole days, and filters that no list shows as chips join the term.
 */
export function readCriteria(kind: ListKind, given: ListArguments, now: Date): SearchCriteria {
  const { period, filters } = readListRequest(given, kind, now);
  const dayOf = (time = Infinity): string | null =>
    Number.isFinite(time) ? new Date(time).toISOString().slice(0, 10) : null;
  const isChip = ({ key, value }: FilterInput): boolean =>
    readListState(kind, [['filter', `${key}:${value}`]]).filters.length > 0;

  const byKey = [...groupBy(filters, ({ key }) => key)];
  const asChips = byKey.filter(([, group]) => group.every(isChip));
  const clauses = byKey
    .filter((entry) => !asChips.includes(entry))
    .map(([key, group]) => clauseOf(kind, key, group));
  const typed = given.searchTerm?.trim() ?? '*';
  const joined = [...(isEverything(typed) ? [] : [`(${typed})`]), ...clauses].join(' AND ');
  return {
    term: clauses.length > 0 ? joined : typed,
    filters: asChips.flatMap(([, group]) => group.map(({ key, value }) => ({ key, value }))),
    dates:
      given.startDateTime || given.endDateTime
        ? { from: dayOf(period?.min), to: dayOf(period?.max) }
        : (given.dateValue ?? 'ALL_TIME'),
  };
}
