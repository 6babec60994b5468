import type { IocType } from '@farwatch/domain';
import type { Generated } from 'kysely';

export interface IocTables {
  /** Private to the organisation. */
  watched_iocs: {
    id: Generated<number>;
    public_id: string;
    organisation_id: number;
    /** Canonical. */
    value: string;
    type: IocType;
    /** Empty when there is none. */
    note: string;
    added_by: number | null;
    created_at: string;
  };
}
