import pg from 'pg';
import { Outage } from '../../outage';
import { PostgresError } from '../databaseFault';

/** A lost connection, no memory or connection to spare, a server starting or stopping, a standby, and a lock held too long. */
const PASSING = /^(08|53[23]|57P|25006|25P03|55P03)/;

/** Neither kind holds the URL, and so neither holds its password. */
export function failureOf(error: unknown): Error {
  if (error instanceof pg.DatabaseError && !PASSING.test(error.code ?? ''))
    return new PostgresError(`PostgreSQL: ${error.message}`, error.code ?? '');
  const { message, code } = error as NodeJS.ErrnoException;
  return new Outage('PostgreSQL', message || code || 'no answer');
}
