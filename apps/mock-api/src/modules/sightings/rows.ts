import type { Sighting } from '@farwatch/api-client/contract';
import type { Database } from '../../database/tables';

export interface StoredSighting extends Sighting {
  readonly id: number;
  readonly ownerId: number | null;
}

/** Whoever may see them. */
export async function readSightings(
  db: Database,
  ids: readonly number[],
): Promise<StoredSighting[]> {
  const rows = await db
    .selectFrom('sightings')
    .leftJoin('sighting_actors as actor', 'actor.name', 'sightings.actor_name')
    .selectAll('sightings')
    .select(['actor.tag', 'actor.primary_name', 'actor.actor_type as dossier_type'])
    .where('id', 'in', ids)
    .execute();
  return rows.map((row) => ({
    id: row.id,
    ownerId: row.owner_id,
    sightingId: row.sighting_id,
    sighting_id: row.sighting_id,
    createdAt: row.created_at,
    firstSeen: row.first_seen,
    lastSeen: row.last_seen,
    tipoEvidence: JSON.parse(row.evidence) as string[],
    orgConfidence: row.org_confidence,
    infectionConfidence: row.infection_confidence,
    actorTag: row.tag ?? row.actor_name,
    actorPrimaryName: row.primary_name ?? row.actor_name,
    actorType: row.actor_type ?? row.dossier_type,
    isActorExist: row.tag !== null,
    orgId: row.org_id,
    orgCountry: row.country,
    orgSector: row.sector,
    orgRegion: row.region,
  }));
}
