import type { DossierEdit } from '@farwatch/domain';
import type { Generated } from 'kysely';
import type { Identified } from './columns';

export interface ActorTables {
  /** Derived from the actors in `source_records`. `data` is a `Dossier` as JSON. */
  dossiers: Identified & { tag: string; data: string };
  actor_images: {
    source_key: string;
    media_type: string;
    bytes: Uint8Array;
    digest: string | null;
  };
  /** A `DossierEdit`. `source_keys` and `value` are JSON. */
  dossier_edits: {
    id: Generated<number>;
    source_keys: string;
    field: DossierEdit['field'];
    value: string;
    edited_at: string;
    edited_by: number | null;
  };
}
