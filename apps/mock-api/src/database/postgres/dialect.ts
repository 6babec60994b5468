import {
  CompiledQuery,
  PostgresAdapter,
  PostgresIntrospector,
  type DatabaseConnection,
  type Dialect,
  type Driver,
  type QueryResult,
  type TransactionSettings,
} from 'kysely';
import pg from 'pg';
import { PostgresError } from '../databaseFault';
import { createTurns } from '../sqlite';
import { Compiler } from './compiler';
import { failureOf } from './failures';
import { Growth } from './growth';
import { parameterOf, resultTypes } from './values';

const MOST_CONNECTIONS = 10;
/** "Farw" in ASCII. */
const WRITE_LOCK = 0x46617277;

// A frozen process loses the lock before those that wait for it give up.
const BEGIN_WRITING = `begin isolation level read committed;
  set local lock_timeout = '120s'; set local idle_in_transaction_session_timeout = '100s';
  select pg_advisory_xact_lock(${WRITE_LOCK})`;
const BEGIN_SNAPSHOT = 'begin isolation level repeatable read read only';

async function explained<Result>(work: Promise<Result>): Promise<Result> {
  try {
    return await work;
  } catch (error) {
    throw failureOf(error);
  }
}

class Connection implements DatabaseConnection {
  private open: { readonly client: pg.PoolClient; readonly endTurn?: () => void } | null = null;

  constructor(
    private readonly pool: pg.Pool,
    private readonly takeTurn: () => Promise<() => void>,
    private readonly growth: Growth,
  ) {}

  async begin({ accessMode }: TransactionSettings = {}): Promise<void> {
    // Writers queue here, so that they cannot fill the pool while they wait for the lock.
    const endTurn = accessMode === 'read only' ? undefined : await this.takeTurn();
    try {
      this.open = { client: await this.pool.connect(), endTurn };
      await this.open.client.query(endTurn ? BEGIN_WRITING : BEGIN_SNAPSHOT);
    } catch (error) {
      this.open?.client.release(true);
      this.open = null;
      endTurn?.();
      throw failureOf(error);
    }
  }

  async commit(): Promise<void> {
    const command = await explained(this.end('commit'));
    // After a failed statement, PostgreSQL answers a commit by rolling back.
    if (command !== 'COMMIT') throw new PostgresError('The transaction was aborted.', '25P02');
    const grown = this.growth.takeGrown().map(pg.escapeIdentifier);
    // The commit stands even if this fails.
    if (grown.length > 0)
      await this.pool.query(`analyze (skip_locked) ${grown.join()}`).catch(() => {});
  }

  /** When it fails the connection is closed, which rolls back as well. */
  async rollBack(): Promise<void> {
    await this.end('rollback').catch(() => {});
  }

  private async end(how: 'commit' | 'rollback'): Promise<string | undefined> {
    const { open } = this;
    this.open = null;
    let command: string | undefined;
    try {
      return (command = (await open?.client.query(how))?.command);
    } finally {
      open?.client.release(command === undefined);
      open?.endTurn?.();
    }
  }

  async executeQuery<Row>(query: CompiledQuery): Promise<QueryResult<Row>> {
    if (this.open || query.query.kind === 'SelectQueryNode') return this.run(query);
    await this.begin();
    try {
      const result = await this.run<Row>(query);
      await this.commit();
      return result;
    } finally {
      await this.rollBack();
    }
  }

  private async run<Row>(query: CompiledQuery): Promise<QueryResult<Row>> {
    const { command, rows, rowCount } = await explained(
      (this.open?.client ?? this.pool).query(query.sql, query.parameters.map(parameterOf)),
    );
    if (command === 'SELECT') return { rows: rows as Row[] };
    this.growth.note(query, rowCount ?? 0);
    return { rows: rows as Row[], numAffectedRows: BigInt(rowCount ?? 0) };
  }

  async *streamQuery<Row>(
    query: CompiledQuery,
    size = 100,
  ): AsyncIterableIterator<QueryResult<Row>> {
    if (!this.open) throw new Error('Outside a transaction, read large results in batches.');
    const run = (sql: string) => this.run<Row>(CompiledQuery.raw(sql));
    await this.run({ ...query, sql: `declare streamed no scroll cursor for ${query.sql}` });
    try {
      for (let rows; (rows = (await run(`fetch ${size} from streamed`)).rows).length > 0;)
        yield { rows };
    } finally {
      // After a failure, the rollback closes it.
      await run('close streamed').catch(() => {});
    }
  }
}

function openPool(url: string): pg.Pool {
  const pool = new pg.Pool({
    connectionString: url,
    fallback_application_name: 'farwatch',
    max: MOST_CONNECTIONS,
    types: resultTypes(),
    connectionTimeoutMillis: 15_000,
    idleTimeoutMillis: 60_000,
    query_timeout: 600_000,
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
    // Compiling costs these queries more than it saves.
    onConnect: (client): unknown => client.query('set jit = off'),
  });
  // A lost connection fails its next query, and is replaced. Unheard, the event would end the process.
  pool.on('error', () => {});
  pool.on('connect', (client) => client.on('error', () => {}));
  return pool;
}

/**
 * As in SQLite there is one writer at a time, across all processes, and readers never wait. So what a
 * transaction has read still holds when it writes, and ids rise in the order of commits.
 */
export function postgresDialect(url: string): Dialect {
  const [pool, takeTurn, growth] = [openPool(url), createTurns(), new Growth()];
  const driver: Driver = {
    init: async () => {},
    acquireConnection: async () => new Connection(pool, takeTurn, growth),
    beginTransaction: (connection: Connection, settings) => connection.begin(settings),
    commitTransaction: (connection: Connection) => connection.commit(),
    rollbackTransaction: (connection: Connection) => connection.rollBack(),
    releaseConnection: async () => {},
    destroy: async () => {
      const endTurn = await takeTurn();
      await pool.end().finally(endTurn);
    },
  };
  return {
    createDriver: () => driver,
    createAdapter: () => new PostgresAdapter(),
    createQueryCompiler: () => new Compiler(),
    createIntrospector: (db) => new PostgresIntrospector(db),
  };
}
