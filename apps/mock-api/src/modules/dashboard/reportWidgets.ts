import { parseTlp, reportPath, type WidgetData } from '@farwatch/domain';
import { readSetting } from '../../database/settings';
import type { Context } from '../../http/context';
import { LISTS } from '../search/lists';
import { rankedBars } from './bars';
import { rowsOf, tally, type Selection } from './selection';
import { MOST_ROWS, type ComputeWidget, type WidgetJob } from './widgetJob';

const MOST_TAGS = 60;

async function newestReports(
  context: Context,
  { source, dates, lastVisitAt }: WidgetJob,
  selection: Partial<Selection>,
): Promise<WidgetData> {
  const kind = source === 'myReports' ? source : 'reports';
  const sort = { field: selection.dateField ? 'uploadedDate' : 'date', isAscending: false };
  const wanted = { size: MOST_ROWS, sort };
  const { figure, ids } = await tally(context, { ...selection, kind, dates }, wanted);
  const reports = (await rowsOf(context, LISTS[kind], ids)).map((report) => ({
    link: reportPath(report.id, report.isOrganisationReport),
    title: report.title,
    summary: report.summary,
    date: selection.dateField ? report.uploadedDate : report.createdDate,
    tlp: parseTlp(report.tlpStatus),
    actors: report.nicknames,
    publisher: report.publisher,
    iocCount: report.iocCount,
    isNew: lastVisitAt !== null && report.uploadedDate >= lastVisitAt,
  }));
  return { total: figure, reports };
}

export const reportEvent: ComputeWidget = (context, job) =>
  newestReports(context, job, { dateField: 'date_added' });

export const reportCarousel: ComputeWidget = (context, job) => newestReports(context, job, {});

export const indicatorEvent: ComputeWidget = (context, job) =>
  newestReports(context, job, { term: 'ioc:*', sort: 'newest' });

export const tags: ComputeWidget = (context, { source = 'reports', dates, by = 'tag' }) =>
  rankedBars(context, { kind: source, dates }, by, MOST_TAGS);

export const serviceInformation: ComputeWidget = async (context, { dates }) => ({
  ...(await rankedBars(context, { kind: 'reports', dates }, 'subscription')),
  text: (await readSetting(context.db, 'service_information')) ?? '',
});
