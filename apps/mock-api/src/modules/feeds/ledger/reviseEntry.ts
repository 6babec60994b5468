import type { Database, Flag, Tables } from '../../../database/tables';
import type { ExportedReport } from '../formats/exported';
import { mispContext } from '../formats/mispEvent';
import { stemOf } from '../formats/uuids';
import { offerIndicators, retractIndicators, type Revision } from './indicatorRows';
import { offerContext, offerReportObject } from './reportObjects';
import { retractionOf } from './snapshots';

export type Entry = Tables['feed_entries'];

/** One transaction on one organisation's ledger. */
export interface Sitting {
  readonly db: Database;
  readonly organisationId: number;
  readonly now: Date;
  readonly reserve: Revision['reserve'];
  readonly offeredContext: Set<string>;
}

/** A report that the organisation may read now. */
export interface Offer {
  readonly id: number;
  readonly public_id: string;
  readonly ioc_count: number;
  readonly is_sample: Flag;
  readonly stamp: string;
  readonly report: ExportedReport;
}

export const reportIn = (entry: Pick<Entry, 'report'>): ExportedReport =>
  JSON.parse(entry.report) as ExportedReport;

/** Both clocks rise even when two changes fall in one second, or the machine's clock goes back. */
function revisionOf(
  sitting: Sitting,
  report: ExportedReport,
  isSample: Flag,
  entry: Entry | undefined,
): Revision {
  const now = sitting.now.getTime();
  const version = Math.max(now, (entry?.version ?? 0) + 1);
  return {
    ...sitting,
    stem: stemOf(report.uuid),
    timestamp: Math.max(Math.floor(now / 1000), (entry?.timestamp ?? 0) + 1),
    version,
    created: new Date(Math.min(version, Date.parse(report.publishedAt))).toISOString(),
    tlp: report.tlp,
    isSample,
  };
}

const contextUuids = (report: ExportedReport): string[] =>
  mispContext(report, 0).map(({ uuid }) => uuid);

function droppedFrom(entry: Entry | undefined, kept: readonly string[]): string {
  const had = entry
    ? [...(JSON.parse(entry.dropped) as string[]), ...contextUuids(reportIn(entry))]
    : [];
  return JSON.stringify([...new Set(had)].filter((uuid) => !kept.includes(uuid)));
}

async function save(db: Database, entry: Entry): Promise<void> {
  await db
    .insertInto('feed_entries')
    .values(entry)
    .onConflict((conflict) => conflict.columns(['organisation_id', 'stem']).doUpdateSet(entry))
    .execute();
}

/** Brings the entry into line with the report. Clients see a change only when there is one. */
export async function offerReport(
  sitting: Sitting,
  offer: Offer,
  entry: Entry | undefined,
): Promise<void> {
  const { report, stamp } = offer;
  const revision = revisionOf(sitting, report, offer.is_sample, entry);
  const text = JSON.stringify(report);
  const isRetold = text !== entry?.report;
  const hasLost = Boolean(entry?.stamp) && (await retractIndicators(revision, offer.id));
  if (isRetold) await offerContext(revision, report, sitting.offeredContext);
  const hasGained = await offerIndicators(revision, offer);
  if (entry && !isRetold && !hasLost && !hasGained) return save(sitting.db, { ...entry, stamp });

  await offerReportObject(revision, report, false);
  await save(sitting.db, {
    organisation_id: sitting.organisationId,
    stem: revision.stem,
    report_public_id: offer.public_id,
    stamp,
    report: text,
    dropped: droppedFrom(entry, entry ? contextUuids(report) : []),
    timestamp: revision.timestamp,
    version: revision.version,
    is_sample: offer.is_sample,
  });
}

export async function retractReport(sitting: Sitting, entry: Entry): Promise<void> {
  const report = retractionOf(reportIn(entry));
  const revision = revisionOf(sitting, report, entry.is_sample, entry);
  await retractIndicators(revision, null);
  await offerReportObject(revision, report, true);
  await save(sitting.db, {
    ...entry,
    stamp: null,
    report: JSON.stringify(report),
    dropped: droppedFrom(entry, []),
    timestamp: revision.timestamp,
    version: revision.version,
  });
}
