import {
  BLANK_REPORT,
  REPORT_LIMITS,
  tidyReport,
  type ReportForm,
  type ReportProposal,
} from '@farwatch/domain';
import { randomId } from '../../../database/digests';
import type { Database } from '../../../database/tables';
import { DAY_MS, timeBefore } from '../../../database/times';
import type { Context } from '../../../http/context';
import { limitRate } from '../../../http/rateLimit';
import { say } from '../../../i18n/message';
import type { Word } from '../../../i18n/translate';
import type { Installation } from '../../../installation';
import { Refusal } from '../../../refusal';
import { actorDirectory } from '../../actors/directory';
import { cautionsAmong } from '../cautions';
import { writeDraftRow } from '../entryRows';
import { NO_PROVENANCE, OWN_KEY, type Entry } from '../held';
import { plainIocRow, wholeForm, writeIocs, writeText, type Place } from '../parts';
import { nameForFormat, plainFileName } from './fileName';
import { readApart } from './readApart';
import type { ReadDocument, Upload } from './readUpload';

const UPLOADS = { most: 120, withinMs: 600_000 };
const KEPT = { forEachUser: 5, ms: DAY_MS };
const MOST_READ_AT_ONCE = 3;
const MOST_SET_ASIDE = 50;

/** Users whose files this server is reading. It guards the server's own memory, so is not shared. */
const reading = new Set<string>();

async function readInTurn(context: Context, upload: Upload): Promise<ReadDocument> {
  const { uploadReader, viewer } = context;
  if (reading.has(viewer.publicId) || reading.size >= MOST_READ_AT_ONCE) {
    throw new Refusal('TOO_MANY_REQUESTS', say('publishing:readerBusy'));
  }
  reading.add(viewer.publicId);
  try {
    const read = await (uploadReader
      ? readApart(uploadReader, upload)
      : (await import('./readUpload')).readUpload(upload));
    if (!('reason' in read)) return read;
    throw new Refusal(
      'BAD_USER_INPUT',
      say('publishing:unusableFile', { name: upload.name, reason: read.reason }),
    );
  } finally {
    reading.delete(viewer.publicId);
  }
}

async function actorsIn({ db, viewer }: Context, { report }: ReadDocument): Promise<string[]> {
  const declared = report.actorNames ?? [];
  if (!viewer.ability.can('view', 'dossier')) return [...declared];
  const directory = await actorDirectory(db);
  const text = `${report.title}\n\n${report.markdown.slice(0, REPORT_LIMITS.markdown)}`;
  return [
    ...declared.map((name) => directory.named(name)?.name ?? name),
    ...directory.matcher.findMentions(text).flatMap(({ tag }) => directory.find(tag)?.name ?? []),
  ];
}

async function entryOf(context: Context, read: ReadDocument, name: string): Promise<Entry> {
  const { title, summary, format, tlp = null, ...report } = read.report;
  const { tags = [], categories = [], sectors = [], regions = [] } = report;
  const { cveIds = [], techniqueIds = [], referencedReportIds = [] } = report;
  const { publisher = null, priority = null } = report;
  const form: ReportForm = {
    ...BLANK_REPORT,
    ...{ title, summary, tlp, tags, categories, sectors, regions, cveIds, techniqueIds },
    reportId: report.reportId ?? '',
    date: report.publishedAt?.slice(0, 10) ?? '',
    type: report.type ?? null,
    actors: await actorsIn(context, read),
  };
  const id = randomId();
  return {
    id,
    key: `${OWN_KEY}${id}`,
    origin: null,
    form: tidyReport(form),
    provenance: {
      ...NO_PROVENANCE,
      ...{ format, referencedReportIds, publisher, priority, markedTlp: tlp },
    },
    fileName: nameForFormat(name, format),
    iocCount: read.iocs.length,
    createdBy: context.viewer.userId,
    isSample: context.viewer.isSample,
  };
}

async function keepParts(
  db: Database,
  place: Place,
  { report, iocs, mediaType }: ReadDocument,
  bytes: Uint8Array,
): Promise<void> {
  await writeText(db, place, report.markdown);
  const rows = iocs.map((ioc) => ({
    ...plainIocRow(ioc),
    original: ioc.original === ioc.value ? null : ioc.original,
  }));
  await writeIocs(db, place, rows);
  await db
    .insertInto('draft_files')
    .values({ report_id: place.rowId, media_type: mediaType, bytes })
    .execute();
}

async function dropOlderUploads(db: Database, userId: number): Promise<void> {
  const own = db
    .selectFrom('drafts')
    .select('id')
    .where('state', '=', 'upload')
    .where('created_by', '=', userId);
  await db
    .deleteFrom('drafts')
    .where('id', 'in', own)
    .where('id', 'not in', own.orderBy('id', 'desc').limit(KEPT.forEachUser))
    .execute();
}

export async function pruneUploads({ db, now }: Pick<Installation, 'db' | 'now'>): Promise<void> {
  await db
    .deleteFrom('drafts')
    .where('state', '=', 'upload')
    .where('changed_at', '<', timeBefore(now(), KEPT.ms))
    .execute();
}

/** Reads a document, and keeps it for its uploader until a saved form takes it. */
export async function proposeFrom(
  context: Context,
  upload: Upload,
  word: Word,
): Promise<ReportProposal> {
  const { viewer } = context;
  await limitRate(context, `upload:${viewer.publicId}`, UPLOADS);
  const { bytes } = upload;
  const name = plainFileName(upload.name);
  const read = await readInTurn(context, { name, bytes });
  const entry = await entryOf(context, read, name);
  const place = await context.db.transaction().execute(async (db) => {
    const added = await writeDraftRow(db, entry, { state: 'upload', now: context.now() });
    await keepParts(db, added, read, bytes);
    await dropOlderUploads(db, viewer.userId);
    return added;
  });
  return {
    uploadId: entry.id,
    file: { name: entry.fileName ?? name, size: bytes.length },
    form: await wholeForm(context.db, { form: entry.form, place }),
    iocCount: entry.iocCount,
    setAside: (await cautionsAmong(context.db, read.otherValues)).slice(0, MOST_SET_ASIDE),
    notes: read.notes.map(word),
  };
}
