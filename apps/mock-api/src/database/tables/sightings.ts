import type { Level } from '@farwatch/domain';
import type { Generated } from 'kysely';
import type { Flag } from './columns';

export interface SightingTables {
  sightings: {
    id: Generated<number>;
    key: string;
    digest: string;
    sighting_id: string;
    /** Set when only one customer may see it. */
    owner_id: number | null;
    org_id: string | null;
    sector: string | null;
    country: string | null;
    region: string | null;
    first_seen: string;
    last_seen: string;
    created_at: string;
    actor_name: string | null;
    actor_type: string | null;
    /** JSON */
    evidence: string;
    infection_confidence: Level | null;
    org_confidence: Level | null;
    is_sample: Flag;
  };
  /** The dossier that each name in `sightings` means, when there is one. */
  sighting_actors: {
    name: string;
    tag: string | null;
    primary_name: string | null;
    actor_type: string | null;
  };
}
