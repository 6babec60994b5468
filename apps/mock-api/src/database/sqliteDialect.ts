import { setTimeout as sleep } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import {
  CompiledQuery,
  SqliteAdapter,
  SqliteIntrospector,
  type DatabaseConnection,
  type Dialect,
  type Driver,
  type QueryResult,
} from 'kysely';
import { syncRecords } from './recordsFile';
import { SqliteCompiler } from './indexKey';
import { createTurns, openSqlite, statementCache } from './sqlite';
import { wellFormed } from './wellFormed';

const LOCK_WAIT_MS = 120_000;
const LOCK_RETRY_MS = 5;

type Prepare = (sql: string) => Sqlite.Statement;

function run<Row>(prepare: Prepare, query: CompiledQuery): QueryResult<Row> {
  const [statement, parameters] = [prepare(query.sql), query.parameters.map(wellFormed)];
  if (statement.reader) return { rows: statement.all(parameters) as Row[] };
  return { rows: [], numAffectedRows: BigInt(statement.run(parameters).changes) };
}

class Connection implements DatabaseConnection {
  private endTurn: (() => void) | null = null;

  constructor(
    private readonly reader: Prepare,
    private readonly writer: Prepare,
    private readonly takeTurn: () => Promise<() => void>,
  ) {}

  async begin(): Promise<void> {
    const endTurn = await this.takeTurn();
    for (const deadline = performance.now() + LOCK_WAIT_MS; ; await sleep(LOCK_RETRY_MS)) {
      try {
        run(this.writer, CompiledQuery.raw('begin immediate'));
        this.endTurn = endTurn;
        return;
      } catch (error) {
        const isBusy = error instanceof Sqlite.SqliteError && error.code.startsWith('SQLITE_BUSY');
        if (isBusy && performance.now() < deadline) continue;
        endTurn();
        throw error;
      }
    }
  }

  end(how: 'commit' | 'rollback'): void {
    if (!this.endTurn) return;
    const statement = this.writer(how);
    // SQLite rolls back by itself on a full disk. A failed commit keeps the turn for the rollback.
    if (how === 'commit' || statement.database.inTransaction) statement.run();
    this.endTurn();
    this.endTurn = null;
  }

  async executeQuery<Row>(query: CompiledQuery): Promise<QueryResult<Row>> {
    if (this.endTurn) return run(this.writer, query);
    if (query.query.kind === 'SelectQueryNode') return run(this.reader, query);
    await this.begin();
    try {
      const result = run<Row>(this.writer, query);
      this.end('commit');
      return result;
    } finally {
      this.end('rollback');
    }
  }

  async *streamQuery<Row>(query: CompiledQuery): AsyncIterableIterator<QueryResult<Row>> {
    if (!this.endTurn) throw new Error('Outside a transaction, read large results in batches.');
    for (const row of this.writer(query.sql).iterate(query.parameters))
      yield { rows: [row as Row] };
  }
}

/**
 * Kysely's own dialect has one connection, and blocks the thread while another process writes.
 * Here a write waits without blocking, and reads go on meanwhile on a second connection.
 */
export function sqliteDialect(file: string, isBulkLoad: boolean): Dialect {
  const [writer, reader] = [openSqlite(file), openSqlite(file)];
  writer.pragma('busy_timeout = 0');
  // An import is acknowledged only at its end, and so waits for the disk only then.
  writer.pragma(`synchronous = ${isBulkLoad ? 'NORMAL' : 'FULL'}`);
  const shared = [statementCache(reader), statementCache(writer), createTurns()] as const;
  const driver: Driver = {
    init: async () => {},
    acquireConnection: async () => new Connection(...shared),
    beginTransaction: (connection: Connection) => connection.begin(),
    commitTransaction: async (connection: Connection) => connection.end('commit'),
    rollbackTransaction: async (connection: Connection) => connection.end('rollback'),
    releaseConnection: async () => {},
    destroy: async () => {
      const endTurn = await shared[2]();
      if (isBulkLoad) syncRecords(file);
      reader.close();
      writer.close();
      endTurn();
    },
  };
  return {
    createDriver: () => driver,
    createAdapter: () => new SqliteAdapter(),
    createQueryCompiler: () => new SqliteCompiler(),
    createIntrospector: (db) => new SqliteIntrospector(db),
  };
}
