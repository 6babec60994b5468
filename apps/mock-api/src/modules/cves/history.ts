import {
  changesBetween,
  mergeCve,
  type Cve,
  type CveChange,
  type CveParts,
  type CveRevision,
} from '@farwatch/domain';
import type { Insertable } from 'kysely';
import { batchesOf } from '../../database/batches';
import type { Database, Tables } from '../../database/tables';
import { readCveParts } from './records';

type SourceRow = Tables['source_records'];
type Held = Pick<SourceRow, 'key' | 'version' | 'digest'>;
type Kind = 'nvd' | 'cve5' | 'kev';

/** A first catalogue lists years of old news. Only what a later one adds is a change. */
async function oldestCatalogue(db: Database, row: SourceRow): Promise<string | undefined> {
  const oldest = await db
    .selectFrom('source_records')
    .select('version')
    .where('kind', '=', 'kev')
    .where('is_sample', '=', row.is_sample)
    .orderBy('version')
    .limit(1)
    .executeTakeFirst();
  return oldest?.version;
}

function dateOfChange(kind: Kind, parts: CveParts, before: Cve): string | undefined {
  if (kind !== 'kev') return parts[kind]?.modified;
  return before.kev ? undefined : `${parts.kev?.dateAdded}T00:00:00.000Z`;
}

/** Call it in the transaction that stores `winners`, before they replace what is held. */
export async function recordRevisions(
  db: Database,
  kind: Kind,
  editions: { winners: readonly SourceRow[]; held: readonly Held[]; now: Date },
): Promise<void> {
  const { winners, now } = editions;
  const held = new Map(editions.held.map((edition) => [edition.key, edition]));
  const catalogue =
    kind === 'kev' && winners[0] ? await oldestCatalogue(db, winners[0]) : undefined;
  const news = winners.filter(({ key, version, digest }) => {
    const old = held.get(key);
    return old ? old.digest !== digest && old.version < version : (catalogue ?? version) < version;
  });
  if (news.length === 0) return;

  const offered = new Map(news.map((row) => [row.key, row]));
  const cves = await db
    .selectFrom('cves')
    .select(['id', 'cve_id'])
    .where('cve_id', 'in', [...offered.keys()])
    .execute();
  const partsByCve = await readCveParts(db, [...offered.keys()]);
  const revisions = cves.flatMap(({ id, cve_id }): Insertable<Tables['cve_revisions']>[] => {
    const [row, old] = [offered.get(cve_id), partsByCve.get(cve_id)];
    if (!row || !old) return [];
    const parts: CveParts = { ...old, [kind]: JSON.parse(row.data) as unknown };
    const before = mergeCve(old);
    // Derived nicknames follow the description, whose change is told already.
    const changes = changesBetween(before, { ...mergeCve(parts), nicknames: before.nicknames });
    if (changes.length === 0) return [];
    return [
      {
        record_id: id,
        source: kind,
        changed_at: dateOfChange(kind, parts, before) ?? now.toISOString(),
        changes: JSON.stringify(changes),
        is_sample: row.is_sample,
      },
    ];
  });
  for (const batch of batchesOf(revisions))
    await db.insertInto('cve_revisions').values(batch).execute();
}

/** Newest first. */
export async function readHistory(db: Database, id: number): Promise<CveRevision[]> {
  const rows = await db
    .selectFrom('cve_revisions')
    .selectAll()
    .where('record_id', '=', id)
    .orderBy('changed_at', 'desc')
    .orderBy('id', 'desc')
    .execute();
  return rows.map(({ changed_at, source, changes }) => ({
    changedAt: changed_at,
    source,
    changes: JSON.parse(changes) as CveChange[],
  }));
}
