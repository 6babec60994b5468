import {
  CVE_FIGURES,
  paths,
  readExposureFilters,
  readListState,
  readWidgetSettings,
  WIDGET_KINDS,
  widgetChoices,
} from '@farwatch/domain';
import type { Figure, ListKind, WidgetData, WidgetSettings } from '@farwatch/domain';
import type { Caller } from '../../testing/testServer';

export interface WidgetResult {
  readonly data?: WidgetData;
  readonly error?: { code: string; message: string };
}

export async function askWidget(caller: Caller, settings: object): Promise<WidgetResult> {
  const body = JSON.stringify({ widgets: [settings] });
  const reply = await caller.fetch('/api/widget/batch', { method: 'POST', body });
  return ((await reply.json()) as { results: [WidgetResult] }).results[0];
}

/** Each kind with each value of each of its settings. */
export function everyWidget(): WidgetSettings[] {
  return WIDGET_KINDS.flatMap((kind) =>
    (widgetChoices(kind).source ?? [undefined]).flatMap((source) => {
      const { by = [undefined], subset = [undefined] } = widgetChoices(kind, source);
      return by.flatMap((one) =>
        subset.map((part) =>
          readWidgetSettings({ kind, source, by: one, subset: part, figures: CVE_FIGURES }),
        ),
      );
    }),
  );
}

export function figuresIn({ total, figures = [], bars = [] }: WidgetData): Figure[] {
  return [...(total ? [total] : []), ...figures, ...bars.flatMap((bar) => [bar, ...bar.parts])];
}

const LIST_CALLS: Readonly<Record<ListKind, string>> = {
  reports: 'reports(searchTerm: $term, filter: $filters, dateValue: $preset',
  myReports: 'organisationReports(searchTerm: $term, filter: $filters, dateValue: $preset',
  actors: 'dossiers(query: $term, filters: $filters, dateValue: $preset',
  sightings: 'sightings(searchTerm: $term, filter: $filters, dateValue: $preset',
  cves: 'cves(search: $term, filter: $filters, dateFilter: $preset',
};

function listCall(link: string): [string, object] {
  const { pathname, searchParams } = new URL(link, 'https://portal.example');
  if (pathname === paths.exposure) {
    return [
      `query ($view: ExposureView!, $status: ExposureStatusFilter!, $from: String, $to: String) {
        exposureQueue(view: $view, status: $status, from: $from, to: $to) { totalCount } }`,
      readExposureFilters((name) => searchParams.get(name)),
    ];
  }
  const kind = (Object.keys(LIST_CALLS) as ListKind[]).find((one) => paths[one] === pathname);
  if (!kind) throw new Error(`${link} is no list.`);
  const { term, filters, dates } = readListState(kind, searchParams);
  return [
    `query ($term: String!, $filters: [FilterInput!], $preset: DateValue, $from: String, $to: String) {
      ${LIST_CALLS[kind]}, startDateTime: $from, endDateTime: $to, size: 0) { totalCount } }`,
    {
      term: term || '*',
      filters: filters.map(({ key, value }) => ({ key, value })),
      ...(typeof dates === 'string' ? { preset: dates } : dates),
    },
  ];
}

/** Reads a link as the portal does, and asks the list behind it. */
export async function countAt(caller: Caller, link: string): Promise<number> {
  return ((await caller.get(...listCall(link))) as { totalCount: number }).totalCount;
}
