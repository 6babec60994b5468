import {
  initialListState,
  listPath,
  presetInterval,
  sortOf,
  type DatePreset,
  type DayRange,
  type Figure,
  type Filter,
  type ListKind,
  type ListState,
} from '@farwatch/domain';
import type { Context } from '../../http/context';
import type { Found } from '../search/findRecords';
import { NO_HIGHLIGHTS } from '../search/highlights';
import type { List } from '../search/list';
import { readListRequest, type ListRequest } from '../search/listRequest';
import { LISTS } from '../search/lists';

/** Only where a selection has a `dateField` may the ends of a range be instants. */
export type Dates = DatePreset | DayRange;

/** Some records of a list. A count and its link both come from one of these, so they cannot differ. */
export interface Selection extends Partial<Pick<ListState, 'term' | 'filters' | 'sort'>> {
  readonly kind: ListKind;
  readonly dates: Dates;
  /** What the dates select by, when that is not the list's own date. */
  readonly dateField?: string;
}

export function rangeOf(dates: Dates, now: Date): DayRange {
  if (typeof dates !== 'string') return dates;
  const start = presetInterval(dates, now)?.min;
  return {
    from: start === undefined ? null : new Date(start).toISOString().slice(0, 10),
    to: null,
  };
}

function stateOf({ dateField, ...selection }: Selection, now: Date): ListState {
  const state = { ...initialListState(selection.kind), ...selection };
  if (!dateField || state.dates === 'ALL_TIME') return state;
  const { from, to } = rangeOf(state.dates, now);
  const within = { key: dateField, value: `[${from ?? '*'} TO ${to ?? '*'}]` };
  return { ...state, dates: 'ALL_TIME', filters: [...state.filters, within] };
}

/** The filter takes the place of any with its key, as filters with one key are alternatives. */
export function narrowed(selection: Selection, filter: Filter): Selection {
  const others = (selection.filters ?? []).filter(({ key }) => key !== filter.key);
  return { ...selection, filters: [...others, filter] };
}

export function linkTo({ now }: Context, selection: Selection): string {
  return listPath(selection.kind, stateOf(selection, now()));
}

export interface Tally extends Found {
  /** The total, with its link. */
  readonly figure: Figure;
}

export async function tally(
  context: Context,
  selection: Selection,
  wanted: Partial<Pick<ListRequest, 'size' | 'facets' | 'facetLimit' | 'sort'>> = {},
): Promise<Tally> {
  const state = stateOf(selection, context.now());
  const { kind, term, filters, dates } = state;
  const period =
    typeof dates === 'string'
      ? { dateValue: dates }
      : { startDateTime: dates.from, endDateTime: dates.to };
  const sortJson = JSON.stringify(sortOf(state));
  const args = { searchTerm: term || '*', filter: filters, ...period, sortJson, size: 0 };
  const request = { ...readListRequest(args, kind, context.now()), ...wanted };
  const found = await LISTS[kind].find(context, request);
  const link = listPath(kind, state);
  return { ...found, figure: { key: kind, label: kind, count: found.total, link } };
}

export async function figureOf(
  context: Context,
  key: string,
  selection: Selection,
): Promise<Figure> {
  return { ...(await tally(context, selection)).figure, key, label: key };
}

export async function rowsOf<Row>(
  context: Context,
  list: List<Row>,
  ids: readonly number[],
): Promise<Row[]> {
  return ids.length > 0 ? list.load(context, ids, NO_HIGHLIGHTS) : [];
}
