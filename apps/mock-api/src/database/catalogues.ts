import type { ActorSource, Technique, Warninglist } from '@farwatch/domain';
import type { GlossaryEntry } from '../import/records';
import type { Database } from './tables';

interface Catalogues {
  actor: ActorSource;
  technique: Technique;
  glossary: GlossaryEntry;
  warninglist: Warninglist;
}

/** Every record of a kind that is small enough to hold in memory, in order of key. */
export async function readCatalogue<Kind extends keyof Catalogues>(
  db: Database,
  kind: Kind,
): Promise<Catalogues[Kind][]> {
  const rows = await db
    .selectFrom('source_records')
    .select('data')
    .where('kind', '=', kind as keyof Catalogues)
    .orderBy('key')
    .execute();
  return rows.map(({ data }) => JSON.parse(data) as Catalogues[Kind]);
}
