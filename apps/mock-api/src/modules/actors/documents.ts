import type { Dossier } from '@farwatch/domain';
import { tieBreakOf } from '../../database/digests';
import type { Database } from '../../database/tables';
import { timeOf, type SearchDocument } from '../../search/engine';
import { plainText } from '../reports/plainText';

export async function actorDocuments(
  db: Database,
  ids: readonly number[],
): Promise<SearchDocument[]> {
  const rows = await db
    .selectFrom('dossiers')
    .select(['id', 'data'])
    .where('id', 'in', ids)
    .execute();
  return rows.map(({ id, data }) => {
    const dossier = JSON.parse(data) as Dossier;
    return {
      id,
      tieBreak: tieBreakOf(dossier.tag),
      // An actor that several sources describe is more often the one meant.
      prominence: 1 + Math.min(dossier.sourceNames.length, 4) / 10,
      values: {
        tag: dossier.tag,
        name: [dossier.name, ...(dossier.aliases ?? [])],
        summary: plainText(dossier.summary ?? ''),
        origin: dossier.origin,
        type: dossier.actorType,
        region: dossier.targetedRegions,
        country: dossier.targetedCountries,
        sector: dossier.targetedSectors,
        tool: dossier.tools?.map(({ name }) => name),
        technique: dossier.techniques,
      },
      numbers: { first_seen: timeOf(dossier.firstSeen), last_updated: timeOf(dossier.lastUpdated) },
    };
  });
}
