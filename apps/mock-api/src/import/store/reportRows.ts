import { batchesOf } from '../../database/batches';
import { digestOf, randomId } from '../../database/digests';
import { flag, type Database } from '../../database/tables';
import { nameKey, PUBLIC_SUBSCRIPTION } from '../../modules/accounts/subscriptions';
import { noteArrivals } from '../../modules/alerts/arrivals';
import type { ReportFacts } from '../../modules/reports/facts';
import type { ReportRow } from '../../modules/reports/summaries';
import { queueForIndexing } from '../../search/indexQueue';
import type { ReportDraft } from '../records';
import { keyWithin, type Audience } from './audience';
import { outcomeOf, type Outcome } from './editions';
import type { IocSpool } from './iocSpool';
import {
  editedFieldsOf,
  editsOver,
  isWithdrawn,
  wasReaddressed,
  type EditedField,
} from './portalEdits';

export interface OfferedReport {
  readonly draft: ReportDraft;
  readonly version: string;
  readonly audience: Audience;
  readonly file: { readonly path: string; readonly name: string } | null;
  readonly spool: IocSpool;
  readonly iocs: { readonly count: number; readonly digest: string };
  readonly addedAt: string;
  readonly isSample: boolean;
}

function factsIn(draft: ReportDraft): ReportFacts {
  return {
    format: draft.format,
    tags: draft.tags ?? [],
    categories: draft.categories ?? [],
    sectors: draft.sectors ?? [],
    regions: draft.regions ?? [],
    cveIds: [...new Set(draft.cveIds)],
    techniqueIds: [...new Set(draft.techniqueIds)],
    actorNames: draft.actorNames ?? [],
    referencedReportIds: draft.referencedReportIds ?? [],
  };
}

function identityOf({ draft, version, audience, file, iocs }: OfferedReport) {
  const { iocs: _iocs, original: _original, ...content } = draft;
  const digest = digestOf(JSON.stringify([content, iocs.digest]));
  const readers = audience.organisation?.publicId ?? audience.subscription?.publicId;
  return {
    key: keyWithin(audience, draft.key ?? `content:${digest}`),
    version,
    digest,
    origin: file && digestOf(JSON.stringify([readers, file.path, draft.title])),
  };
}

type Identity = ReturnType<typeof identityOf>;

async function findKept(db: Database, { key, origin }: Identity, hasOwnKey: boolean) {
  const select = db.selectFrom('reports').selectAll();
  const byKey = await select.where('key', '=', key).executeTakeFirst();
  if (byKey || hasOwnKey || !origin) return byKey;
  const edited = await select
    .where('origin', '=', origin)
    .where('key', 'like', '%content:%')
    .executeTakeFirst();
  if (!edited) return undefined;
  // An edit imported for one subscription must not reach another's readers.
  const readers = await db
    .selectFrom('report_subscriptions')
    .select('subscription_id')
    .where('report_id', '=', edited.id)
    .execute();
  return readers.length > 1 ? undefined : edited;
}

const PARTS = {
  markdown: 'report_texts',
  file: 'report_files',
  cveIds: 'report_cves',
  iocs: 'report_iocs',
} as const;

async function writeParts(
  db: Database,
  id: number,
  { draft, spool }: OfferedReport,
  edited: readonly EditedField[],
): Promise<void> {
  const takes = (field: keyof typeof PARTS): boolean => !edited.includes(field);
  for (const field of (Object.keys(PARTS) as (keyof typeof PARTS)[]).filter(takes)) {
    await db.deleteFrom(PARTS[field]).where('report_id', '=', id).execute();
  }
  if (takes('markdown')) {
    await db
      .insertInto('report_texts')
      .values({ report_id: id, markdown: draft.markdown })
      .execute();
  }
  if (draft.original && takes('file')) {
    const { mediaType, bytes } = draft.original;
    await db
      .insertInto('report_files')
      .values({ report_id: id, media_type: mediaType, bytes })
      .execute();
  }
  for (const cveIds of batchesOf(new Set(takes('cveIds') ? draft.cveIds : []))) {
    await db
      .insertInto('report_cves')
      .values(cveIds.map((cveId) => ({ report_id: id, cve_id: cveId })))
      .execute();
  }
  for (const iocs of batchesOf(takes('iocs') ? spool.rows() : [])) {
    await db
      .insertInto('report_iocs')
      .values(iocs.map((ioc) => ({ report_id: id, ...ioc })))
      .execute();
  }
}

async function write(
  db: Database,
  offered: OfferedReport,
  identity: Identity,
  kept: ReportRow | undefined,
): Promise<number> {
  const { draft } = offered;
  const row = {
    ...identity,
    report_id: draft.reportId ?? null,
    title: draft.title,
    summary: draft.summary,
    type: draft.type ?? null,
    publisher: draft.publisher ?? null,
    priority: draft.priority ?? null,
    tlp: draft.tlp ?? 'AMBER',
    marked_tlp: draft.tlp ?? null,
    published_at: draft.publishedAt ?? kept?.added_at ?? offered.addedAt,
    file_name: offered.file?.name ?? null,
    facts: JSON.stringify(factsIn(draft)),
    ioc_count: offered.iocs.count,
    linked_with: null,
    is_customer_specific: flag(offered.audience.organisation !== undefined),
    is_sample: flag(offered.isSample),
  };
  const usual = digestOf(`report:${identity.key}`);
  // An edited file keeps the id of its first edition, which may come back from another place.
  const isTaken = await db
    .selectFrom('reports')
    .select('id')
    .where('public_id', '=', usual)
    .unionAll(db.selectFrom('drafts').select('id').where('public_id', '=', usual))
    .executeTakeFirst();
  const { id } = await (
    kept
      ? db
          .updateTable('reports')
          .set({ ...row, ...editsOver(row, kept) })
          .where('id', '=', kept.id)
          .returning('id')
      : db
          .insertInto('reports')
          .values({ ...row, public_id: isTaken ? randomId() : usual, added_at: offered.addedAt })
          .returning('id')
  ).executeTakeFirstOrThrow();
  await writeParts(db, id, offered, editedFieldsOf(kept));
  return id;
}

/** True when the audience could not read the report before. */
async function address(
  db: Database,
  id: number,
  { organisation, subscription }: Audience,
): Promise<boolean> {
  const insert = organisation
    ? db
        .insertInto('report_organisations')
        .values({ report_id: id, organisation_id: organisation.id })
        .onConflict((conflict) => conflict.doNothing())
    : db
        .insertInto('report_subscriptions')
        .values({ report_id: id, subscription_id: subscription.id })
        .onConflict((conflict) => conflict.doNothing());
  return Boolean((await insert.executeTakeFirst()).numInsertedOrUpdatedRows);
}

async function clearIfUnmarkedInPublic(db: Database, id: number): Promise<void> {
  const inPublic = db
    .selectFrom('report_subscriptions')
    .innerJoin('subscriptions', 'subscriptions.id', 'subscription_id')
    .select('report_id')
    .where('report_id', '=', id)
    .where('name_key', '=', nameKey(PUBLIC_SUBSCRIPTION));
  await db
    .updateTable('reports')
    .set({ tlp: 'CLEAR' })
    .where('id', 'in', inPublic)
    .where('marked_tlp', 'is', null)
    .execute();
}

/** Call it in a transaction. */
export async function storeReport(db: Database, offered: OfferedReport): Promise<Outcome> {
  const identity = identityOf(offered);
  const kept = await findKept(db, identity, offered.draft.key !== undefined);
  const isHeldBack = kept
    ? await wasReaddressed(db, kept, offered.audience)
    : await isWithdrawn(db, identity, offered.draft, offered.audience);
  if (isHeldBack) return 'unchanged';
  const edition = kept && { ...kept, digest: kept.source_digest ?? kept.digest };
  // The same file, changed without a new date, is an edit whichever digest is the greater.
  const isEdit =
    identity.origin !== null &&
    edition?.origin === identity.origin &&
    edition.version === identity.version &&
    edition.digest !== identity.digest;
  const outcome = isEdit ? 'updated' : outcomeOf(identity, edition);

  const id = kept && outcome === 'unchanged' ? kept.id : await write(db, offered, identity, kept);
  const hasNewReaders = await address(db, id, offered.audience);
  if (outcome === 'unchanged' && !hasNewReaders) return outcome;
  await clearIfUnmarkedInPublic(db, id);
  await queueForIndexing(db, 'reports', [id]);
  if (!offered.isSample) {
    const gained = kept && offered.audience.subscription?.id;
    const now = new Date(offered.addedAt);
    await noteArrivals(db, hasNewReaders ? 'report' : 'reportEdit', [id], now, gained);
  }
  return kept ? 'updated' : 'added';
}
