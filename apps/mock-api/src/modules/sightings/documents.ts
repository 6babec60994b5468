import { tieBreakOf } from '../../database/digests';
import type { Database } from '../../database/tables';
import { timeOf, type SearchDocument } from '../../search/engine';
import { readSightings } from './rows';

export async function sightingDocuments(
  db: Database,
  ids: readonly number[],
): Promise<SearchDocument[]> {
  return (await readSightings(db, ids)).map((sighting) => ({
    id: sighting.id,
    tieBreak: tieBreakOf(sighting.sightingId),
    values: {
      owner: sighting.ownerId?.toString(),
      sighting_id: sighting.sightingId,
      org_id: sighting.orgId,
      sector: sighting.orgSector,
      org_country: sighting.orgCountry,
      region: sighting.orgRegion,
      actor: sighting.actorPrimaryName,
      actor_tag: sighting.actorTag,
      actor_class: sighting.actorType,
      type: sighting.tipoEvidence,
      infection_confidence: sighting.infectionConfidence,
      org_confidence: sighting.orgConfidence,
      month: sighting.firstSeen.slice(0, 7),
    },
    numbers: {
      date_added: timeOf(sighting.createdAt),
      first_seen: timeOf(sighting.firstSeen),
      last_seen: timeOf(sighting.lastSeen),
    },
  }));
}
