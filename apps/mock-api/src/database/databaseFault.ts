import Sqlite from 'better-sqlite3';
import { Outage } from '../outage';

/** PostgreSQL's own message, without the `detail` that quotes a row's values. */
export class PostgresError extends Error {
  constructor(
    message: string,
    readonly code: string,
  ) {
    super(message);
  }
}

/** PostgreSQL's code for a value too long for an index, which is the record's fault. */
const OVER_A_LIMIT = '54000';

export function isDatabaseFault(error: unknown): boolean {
  if (error instanceof PostgresError) return error.code !== OVER_A_LIMIT;
  return error instanceof Sqlite.SqliteError || error instanceof Outage;
}
