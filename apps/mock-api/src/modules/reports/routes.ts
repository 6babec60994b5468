import { setImmediate as letOthersRun } from 'node:timers/promises';
import {
  feedbackRequest,
  ratingRequest,
  viewLogRequest,
  type ReportIoc,
} from '@farwatch/api-client/contract';
import { defang, type IocType } from '@farwatch/domain';
import type { Context } from '../../http/context';
import { downloadHeaders } from '../../http/download';
import { may, signedIn } from '../../http/policy';
import { readJson } from '../../http/readJson';
import { route, type Route } from '../../http/route';
import { say, untranslated } from '../../i18n/message';
import { Refusal } from '../../refusal';
import { audit } from '../audit/record';
import { csvDownload } from '../exports/csv';
import { iocsOf, mayViewEvents, requireIocHolder } from './indicators';
import { requireReport } from './lookUp';
import { giveFeedback, rateReport } from './ratings';
import type { ReportRow } from './summaries';

const IOC_BATCH_SIZE = 2000;

const mayView = may('view', 'report');

const nameOf = (report: ReportRow): string => report.report_id ?? report.title.slice(0, 80);

async function downloadIocs(context: Context, id: string | undefined): Promise<Response> {
  if (!id)
    throw new Refusal('BAD_USER_INPUT', untranslated('The parameter report_id is required.'));
  const report = await requireIocHolder(context, id);
  await audit(context, 'indicatorsDownloaded', report.title);
  async function* batches(): AsyncGenerator<ReportIoc[]> {
    for (let after: number | undefined = -1; after !== undefined; await letOthersRun()) {
      const iocs = await iocsOf(context.db, report, IOC_BATCH_SIZE, after);
      yield iocs;
      after = iocs.at(-1)?.position;
    }
  }
  return csvDownload<ReportIoc>(
    `${nameOf(report)} IOCs.csv`,
    {
      Type: (ioc) => ioc.type,
      Value: (ioc) => ioc.value,
      Defanged: (ioc) => defang(ioc.value, ioc.type as IocType),
      Confidence: (ioc) => ioc.confidence,
      Benign: (ioc) => ioc.isBenign,
      Warninglists: (ioc) => ioc.warnings,
      Comment: (ioc) => ioc.comment,
      Report: () => report.title,
      TLP: () => `TLP:${report.tlp}`,
    },
    batches(),
  );
}

async function downloadOriginal(context: Context, id: string): Promise<Response> {
  const report = await requireReport(context, id);
  const file = await context.db
    .selectFrom('report_files')
    .selectAll()
    .where('report_id', '=', report.id)
    .executeTakeFirst();
  if (!file) throw new Refusal('NOT_FOUND', say('reports:noOriginal'));
  const name =
    report.file_name ?? `${nameOf(report)}.${file.media_type === 'text/markdown' ? 'md' : 'bin'}`;
  await audit(context, 'fileDownloaded', report.title, { detail: name });
  return new Response(new Uint8Array(file.bytes), {
    headers: downloadHeaders(name, file.media_type),
  });
}

export const reportRoutes: Route[] = [
  route('GET', '/api/ioc/download', mayView, (http, context) =>
    downloadIocs(context, http.req.query('report_id')),
  ),
  route('GET', '/api/reports/:id/file', mayView, (http, context) =>
    downloadOriginal(context, http.req.param('id') ?? ''),
  ),
  route('POST', '/api/report_rating', mayView, async (http, context) => {
    const { report_id: id, rating } = await readJson(http, ratingRequest);
    await rateReport(context, id, rating);
    return http.body(null, 204);
  }),
  route('POST', '/api/report_rating/feedback', mayView, async (http, context) => {
    const { report_id: id, feedback } = await readJson(http, feedbackRequest);
    await giveFeedback(context, id, feedback);
    return http.body(null, 204);
  }),
  route('POST', '/api/ioc/event/view', signedIn, async (http, { db, viewer, now }) => {
    const view = await readJson(http, viewLogRequest);
    if (view.category === 'ioc') mayViewEvents(viewer);
    await db
      .insertInto('view_log')
      .values({ ...view, user_id: viewer.userId, viewed_at: now().toISOString() })
      .execute();
    return http.body(null, 204);
  }),
];
