import { SEVERITY_BANDS, timeBuckets } from '@farwatch/domain';
import type { Bar, Figure, WidgetData } from '@farwatch/domain';
import type { Context } from '../../http/context';
import { LISTS } from '../search/lists';
import { linkTo, narrowed, rangeOf, rowsOf, tally } from './selection';
import type { Selection, Tally } from './selection';

const MOST_BARS = 18;

function facetFigures(
  context: Context,
  selection: Selection,
  { facets: [facet] }: Tally,
): Figure[] {
  if (!facet) return [];
  return facet.values.map(({ value, label, count }) => ({
    ...{ key: value, label, count },
    link: linkTo(context, narrowed(selection, { key: facet.key, value, label })),
  }));
}

/** A facet leaves its own key's filters out, so values that were chosen are counted one by one. */
async function chosenFigures(context: Context, selection: Selection, key: string) {
  const chosen = (selection.filters ?? []).filter((filter) => filter.key === key);
  const figures = await Promise.all(
    chosen.map(async (filter): Promise<Figure> => {
      const { figure } = await tally(context, narrowed(selection, filter));
      return { ...figure, key: filter.value, label: filter.value };
    }),
  );
  return figures.sort((a, b) => b.count - a.count);
}

/** The commonest values of a facet. */
export async function rankedBars(
  context: Context,
  selection: Selection,
  key: string,
  most = MOST_BARS,
): Promise<WidgetData> {
  const [found, chosen] = await Promise.all([
    tally(context, selection, { facets: [key], facetLimit: most }),
    chosenFigures(context, selection, key),
  ]);
  const figures = chosen.length > 0 ? chosen : facetFigures(context, selection, found);
  return { total: found.figure, bars: figures.map((figure) => ({ ...figure, parts: [] })) };
}

function severityParts(context: Context, selection: Selection, found: Tally): Figure[] {
  const place = ({ key }: Figure): number =>
    SEVERITY_BANDS.findIndex(({ severity }) => severity === key);
  const scored = facetFigures(context, selection, found).sort((a, b) => place(a) - place(b));
  const count = scored.reduce((rest, part) => rest - part.count, found.total);
  if (count === 0) return scored;
  const term = [selection.term, 'NOT severity:*'].filter(Boolean).join(' AND ');
  const link = linkTo(context, { ...selection, term });
  return [...scored, { key: 'UNSCORED', label: 'UNSCORED', count, link }];
}

async function earliestDay(context: Context, selection: Selection): Promise<string | undefined> {
  const sort = { field: selection.dateField ?? 'date', isAscending: true };
  const { ids } = await tally(context, selection, { size: 1, sort });
  const dateOf = async (): Promise<string | null | undefined> => {
    if (selection.kind === 'sightings')
      return (await rowsOf(context, LISTS.sightings, ids))[0]?.firstSeen;
    if (selection.kind === 'reports' || selection.kind === 'myReports')
      return (await rowsOf(context, LISTS[selection.kind], ids))[0]?.createdDate;
    const [cve] = await rowsOf(context, LISTS.cves, ids);
    return selection.dateField ? cve?.kev?.dateAdded : cve?.created;
  };
  return (await dateOf())?.slice(0, 10);
}

/** CVEs are split by severity. */
export async function barsOverTime(context: Context, selection: Selection): Promise<WidgetData> {
  const { figure: total } = await tally(context, selection);
  const { from, to } = rangeOf(selection.dates, context.now());
  const first = total.count > 0 && (from ?? (await earliestDay(context, selection)));
  if (!first) return { total, bars: [] };

  const today = context.now().toISOString().slice(0, 10);
  const buckets = timeBuckets(first, to ?? (first > today ? first : today));
  const isSplit = selection.kind === 'cves';
  const bars = buckets.map(async (bucket, index): Promise<Bar> => {
    // The last bar is as open as the range, and so takes what is dated in the future.
    const dates = { from: bucket.from, to: index === buckets.length - 1 ? to : bucket.to };
    const within = { ...selection, dates };
    const found = await tally(context, within, { facets: isSplit ? ['severity'] : [] });
    const parts = isSplit ? severityParts(context, within, found) : [];
    return { ...found.figure, key: bucket.from, label: bucket.label, parts };
  });
  return { total, bars: await Promise.all(bars) };
}

export function chartOf(context: Context, selection: Selection, by = 'time'): Promise<WidgetData> {
  return by === 'time' ? barsOverTime(context, selection) : rankedBars(context, selection, by);
}
