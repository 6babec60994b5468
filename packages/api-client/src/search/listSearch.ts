import {
  LISTS,
  sortOf,
  type DatePreset,
  type ListState,
  type ResultPage,
  type Sort,
} from '@farwatch/domain';
import { useApi, useApiQuery, type ApiQuery, type Transport } from '../transport';

export interface SearchOptions {
  /** @default true */
  readonly enabled?: boolean;
}

/** Which records a list finds, under the API's names. */
export interface Criteria {
  readonly term: string;
  readonly filters: { key: string; value: string }[];
  readonly dateValue: DatePreset;
  readonly startDateTime?: string;
  readonly endDateTime?: string;
}

export interface ListRequest extends Criteria {
  readonly sort: Pick<Sort, 'field' | 'direction'>;
  readonly page: number;
  readonly size: number;
  readonly facets: string[];
}

export function criteriaOf({ term, filters, dates }: ListState): Criteria {
  const range = typeof dates === 'string' ? null : dates;
  return {
    term: term || '*',
    filters: filters.map(({ key, value }) => ({ key, value })),
    dateValue: typeof dates === 'string' ? dates : 'ALL_TIME',
    startDateTime: range?.from ? `${range.from}T00:00:00.000Z` : undefined,
    endDateTime: range?.to ? `${range.to}T23:59:59.999Z` : undefined,
  };
}

function orderOf(state: ListState): ListRequest['sort'] {
  const { field, direction } = sortOf(state);
  return { field, direction };
}

/** The old rows stay while new ones load, and a request that is overtaken is aborted. */
export function useListPage<Row>(
  state: ListState,
  load: (
    request: ListRequest,
    transport: Transport,
    signal: AbortSignal,
  ) => Promise<ResultPage<Row>>,
  options?: SearchOptions,
): ApiQuery<ResultPage<Row>> {
  const { kind, page, size } = state;
  const facets = [...LISTS[kind].facets];
  const request = { ...criteriaOf(state), sort: orderOf(state), page, size, facets };
  return useApiQuery([kind, 'list', request], (...call) => load(request, ...call), {
    ...options,
    keepPrevious: true,
  });
}

/** The address of the whole result as CSV. */
export function useExportUrl(state: ListState): string {
  const search = JSON.stringify({ ...criteriaOf(state), sort: orderOf(state) });
  return useApi().transport.url(`/export/${state.kind}.csv?search=${encodeURIComponent(search)}`);
}
