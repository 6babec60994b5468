import type { ListKind } from '@farwatch/domain';
import type { Flag, Identified } from './columns';

export interface SavedSearchTables {
  /** A system search has a row only to hold one user's notify switch. */
  saved_searches: Identified & {
    user_id: number;
    list: ListKind;
    name: string;
    name_key: string;
    /** `SearchCriteria` as JSON. */
    criteria: string;
    is_system: Flag;
    notify_on_ingest: Flag;
    created_at: string;
  };
}
