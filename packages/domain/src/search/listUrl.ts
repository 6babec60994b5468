import { DATE_PRESETS, periodOf } from '../dates';
import { paths } from '../navigation/paths';
import { findField, parseQuery } from '../query';
import { filterOf, hasFilter, type Filter } from './filters';
import { LISTS, type ListKind } from './lists';
import { initialListState, PAGE_SIZES, type ListState } from './listState';

/** A query string's decoded names and values, as `URLSearchParams` gives them. */
export type UrlParameters = Iterable<readonly [string, string]>;

function isUsable(kind: ListKind, { key, value }: Filter): boolean {
  const field = findField(kind, key);
  if (!field || value.trim() === '') return false;
  if (field.kind === 'text') return field.isFacet === true;
  const parsed = parseQuery(`${key}:${value}`, kind);
  return parsed.ok && (parsed.tree.kind === 'term' || parsed.tree.kind === 'range');
}

function readFilters(kind: ListKind, texts: readonly string[]): Filter[] {
  const filters: Filter[] = [];
  for (const text of texts) {
    const [, key = '', value = ''] = /^([^:]*):(.*)$/s.exec(text) ?? [];
    const filter = filterOf(key.toLowerCase(), value);
    if (isUsable(kind, filter) && !hasFilter(filters, filter)) filters.push(filter);
  }
  return filters;
}

function readDay(text = ''): string | null {
  return /^\d{4}-\d\d-\d\d$/.test(text) && periodOf(text) ? text : null;
}

function readDates(values: ReadonlyMap<string, string>): ListState['dates'] {
  const [from, to] = [readDay(values.get('from')), readDay(values.get('to'))];
  if (from && to && from > to) return { from: to, to: from };
  if (from ?? to) return { from, to };
  return DATE_PRESETS.find((preset) => preset === values.get('date')) ?? 'ALL_TIME';
}

/** Whatever cannot be read takes its default, so that every address gives a list. */
export function readListState(kind: ListKind, parameters: UrlParameters): ListState {
  const pairs = [...parameters];
  const values = new Map(pairs);
  const initial = initialListState(kind);
  const [page = '', view] = [values.get('page'), values.get('view')];
  return {
    kind,
    term: values.get('q')?.trim() ?? '',
    filters: readFilters(
      kind,
      pairs.filter(([name]) => name === 'filter').map(([, text]) => text),
    ),
    dates: readDates(values),
    sort: LISTS[kind].sorts.find(({ id }) => id === values.get('sort'))?.id ?? null,
    page: /^[1-9]\d{0,6}$/.test(page) ? Number(page) : initial.page,
    size: PAGE_SIZES.find((size) => String(size) === values.get('size')) ?? initial.size,
    display: view === 'list' || view === 'table' ? view : initial.display,
    savedSearchId: values.get('savedSearchId') || undefined,
  };
}

/** Leaves out the parameters that have no value. */
export function withParameters(
  path: string,
  parameters: readonly (readonly [string, string | null | false])[],
): string {
  // `encodeURIComponent` throws on half of a surrogate pair.
  const encode = (text: string): string =>
    encodeURIComponent(text.replace(/\p{Surrogate}/gu, '\uFFFD')).replaceAll('%3A', ':');
  const query = parameters.flatMap(([name, value]) => (value ? `${name}=${encode(value)}` : []));
  return query.length > 0 ? `${path}?${query.join('&')}` : path;
}

function printFilter({ key, value, label }: Filter): string {
  return key === 'actor' && label ? `${key}:${value}|${label}` : `${key}:${value}`;
}

/** The address of a list. Defaults are left out. */
export function listPath(kind: ListKind, state: Partial<Omit<ListState, 'kind'>> = {}): string {
  const initial = initialListState(kind);
  const { term, filters, dates, sort, page, size, display } = { ...initial, ...state };
  const isPreset = typeof dates === 'string';
  return withParameters(paths[kind], [
    ['q', term],
    ...filters.map((filter) => ['filter', printFilter(filter)] as const),
    ['date', isPreset && dates !== initial.dates && dates],
    ['from', !isPreset && dates.from],
    ['to', !isPreset && dates.to],
    ['sort', sort],
    ['page', page !== initial.page && String(page)],
    ['size', size !== initial.size && String(size)],
    ['view', display !== initial.display && display],
    ['savedSearchId', state.savedSearchId ?? null],
  ]);
}
