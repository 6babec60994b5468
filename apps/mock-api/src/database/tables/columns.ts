import type { Generated } from 'kysely';

// Only what both SQLite and PostgreSQL have: dates are ISO 8601 text, and flags are 0 or 1.
export type Flag = 0 | 1;
export const flag = (value: boolean | undefined): Flag => (value ? 1 : 0);

/** `id` never leaves the server. `public_id` is the opaque one on the wire. */
export interface Identified {
  id: Generated<number>;
  public_id: string;
}
