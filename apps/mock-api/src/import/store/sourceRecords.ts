import { raise } from '../../database/counters';
import { digestOf } from '../../database/digests';
import { flag, type Database, type SourceKind, type Tables } from '../../database/tables';
import { recordRevisions } from '../../modules/cves/history';
import { queueForIndexing } from '../../search/indexQueue';
import type { ImportRecord } from '../records';
import { newestOf, type Outcome } from './editions';

export type SourceRecord = Exclude<ImportRecord, { kind: 'report' | 'sighting' }>;
export type SourceRow = Tables['source_records'];

function partsOf(record: SourceRecord): [SourceKind, key: string, version: string, data: unknown] {
  switch (record.kind) {
    case 'cve':
      return [record.cve.origin, record.cve.cveId, record.version, record.cve];
    case 'kev':
      return ['kev', record.entry.cveId, record.version, record.entry];
    case 'epss':
      return ['epss', record.score.cveId, record.score.date, record.score];
    case 'actor':
      return ['actor', record.actor.key, record.version, record.actor];
    case 'technique':
      return ['technique', record.technique.id, record.version, record.technique];
    case 'glossary':
      return ['glossary', record.entry.key, record.version, record.entry];
    case 'warninglist':
      return ['warninglist', record.list.name, record.version, record.list];
  }
}

export function sourceRowOf(record: SourceRecord, isSample: boolean): SourceRow {
  const [kind, key, version, value] = partsOf(record);
  const data = JSON.stringify(value);
  return { kind, key, version, digest: digestOf(data), data, is_sample: flag(isSample) };
}

async function queueCves(db: Database, kind: SourceKind, cveIds: string[]): Promise<void> {
  // An EPSS score alone makes no record, but is kept for one that comes later.
  if (kind !== 'epss') {
    await db
      .insertInto('cves')
      .values(cveIds.map((cveId) => ({ cve_id: cveId })))
      .onConflict((conflict) => conflict.doNothing())
      .execute();
  }
  const cves = await db
    .selectFrom('cves')
    .select('id')
    .where('cve_id', 'in', cveIds)
    .orderBy('id')
    .execute();
  await queueForIndexing(
    db,
    'cves',
    cves.map(({ id }) => id),
  );
}

/** Call it in a transaction, with rows of one kind. */
export async function storeSourceRows(
  db: Database,
  kind: SourceKind,
  rows: readonly SourceRow[],
  now: Date,
): Promise<Outcome[]> {
  const stored = await db
    .selectFrom('source_records')
    .select(['key', 'version', 'digest'])
    .where('kind', '=', kind)
    .where(
      'key',
      'in',
      rows.map(({ key }) => key),
    )
    .execute();
  const { outcomes, winners } = newestOf(rows, stored, (row) => row);
  if (winners.length === 0) return outcomes;
  if (kind === 'nvd' || kind === 'cve5' || kind === 'kev')
    await recordRevisions(db, kind, { winners, held: stored, now });

  await db
    .insertInto('source_records')
    .values(winners)
    .onConflict((conflict) =>
      conflict.columns(['kind', 'key']).doUpdateSet(({ ref }) => ({
        version: ref('excluded.version'),
        digest: ref('excluded.digest'),
        data: ref('excluded.data'),
        is_sample: ref('excluded.is_sample'),
      })),
    )
    .execute();
  await raise(db, kind);
  if (['nvd', 'cve5', 'kev', 'epss'].includes(kind)) {
    await queueCves(
      db,
      kind,
      winners.map(({ key }) => key),
    );
  }
  return outcomes;
}
