import { createHash } from 'node:crypto';
import { REPORT_LIMITS, type FormIndicator, type ReportForm } from '@farwatch/domain';
import { sql, type Selectable } from 'kysely';
import { batchesOf } from '../../database/batches';
import type { Database, Tables } from '../../database/tables';

/** The row that a report's text, file and indicators hang on. */
export interface Place {
  readonly table: 'reports' | 'drafts';
  readonly rowId: number;
}

export type Part = 'texts' | 'files' | 'iocs';
export type IocRow = Omit<Selectable<Tables['report_iocs']>, 'report_id' | 'position'>;

const COLUMNS = {
  texts: ['markdown'],
  files: ['media_type', 'bytes'],
  iocs: ['position', 'value', 'type', 'original', 'confidence', 'comment', 'is_benign'],
} as const;

function tableOf<Name extends Part>({ table }: Place, part: Name) {
  return table === 'reports' ? (`report_${part}` as const) : (`draft_${part}` as const);
}

export async function clearPart(db: Database, part: Part, place: Place): Promise<void> {
  await db.deleteFrom(tableOf(place, part)).where('report_id', '=', place.rowId).execute();
}

/** Inside the database, because a file may be 50 MB and a list may have a million indicators. */
export async function copyPart(db: Database, part: Part, from: Place, to: Place): Promise<void> {
  if (from.table === to.table && from.rowId === to.rowId) return;
  await clearPart(db, part, to);
  const copied = sql.join(COLUMNS[part].map((name) => sql.ref(name)));
  await sql`insert into ${sql.table(tableOf(to, part))} (report_id, ${copied})
    select ${sql.lit(to.rowId)}, ${copied}
    from ${sql.table(tableOf(from, part))} where report_id = ${from.rowId}`.execute(db);
}

export async function writeText(db: Database, place: Place, markdown: string): Promise<void> {
  await clearPart(db, 'texts', place);
  await db
    .insertInto(tableOf(place, 'texts'))
    .values({ report_id: place.rowId, markdown })
    .execute();
}

export async function writeIocs(
  db: Database,
  place: Place,
  iocs: readonly IocRow[],
): Promise<void> {
  await clearPart(db, 'iocs', place);
  const rows = iocs.map((ioc, index) => ({ ...ioc, report_id: place.rowId, position: index + 1 }));
  for (const batch of batchesOf(rows)) {
    await db.insertInto(tableOf(place, 'iocs')).values(batch).execute();
  }
}

export function plainIocRow({ type, value }: FormIndicator): IocRow {
  return { type, value, original: null, confidence: null, comment: null, is_benign: 0 };
}

/** One more than a form holds, at most. */
export function firstIocs(db: Database, place: Place): Promise<IocRow[]> {
  return db
    .selectFrom(tableOf(place, 'iocs'))
    .select(['value', 'type', 'original', 'confidence', 'comment', 'is_benign'])
    .where('report_id', '=', place.rowId)
    .orderBy('position')
    .limit(REPORT_LIMITS.iocs + 1)
    .execute();
}

/** The form with its text and indicators, where they fit in one. */
export async function wholeForm(
  db: Database,
  { form, place }: { readonly form: ReportForm; readonly place: Place },
): Promise<ReportForm> {
  const text = await db
    .selectFrom(tableOf(place, 'texts'))
    .select('markdown')
    .where('report_id', '=', place.rowId)
    .where(({ fn }) => fn('length', ['markdown']), '<=', REPORT_LIMITS.markdown)
    .executeTakeFirst();
  const iocs = await firstIocs(db, place);
  return {
    ...form,
    markdown: text && text.markdown.length <= REPORT_LIMITS.markdown ? text.markdown : null,
    iocs:
      iocs.length > REPORT_LIMITS.iocs ? null : iocs.map(({ type, value }) => ({ type, value })),
  };
}

export function fileAt(db: Database, place: Place): Promise<Tables['report_files'] | undefined> {
  return db
    .selectFrom(tableOf(place, 'files'))
    .selectAll()
    .where('report_id', '=', place.rowId)
    .executeTakeFirst();
}

export async function fileSizeAt(db: Database, place: Place): Promise<number | null> {
  const file = await db
    .selectFrom(tableOf(place, 'files'))
    .select(({ fn }) => fn<number>('length', ['bytes']).as('size'))
    .where('report_id', '=', place.rowId)
    .executeTakeFirst();
  return file?.size ?? null;
}

export function fileDigestOf(bytes: Uint8Array): string {
  return createHash('sha256').update(bytes).digest('hex');
}
