import Sqlite from 'better-sqlite3';

const CACHED_STATEMENTS = 200;

export function openSqlite(file: string): Sqlite.Database {
  const database = new Sqlite(file, { timeout: 120_000 });
  database.pragma('journal_mode = WAL');
  database.pragma('journal_size_limit = 67108864');
  database.pragma('foreign_keys = ON');
  return database;
}

export function statementCache(database: Sqlite.Database): (sql: string) => Sqlite.Statement {
  const statements = new Map<string, Sqlite.Statement>();
  return (sql) => {
    const statement = statements.get(sql) ?? database.prepare(sql);
    // Inserting anew keeps the map in order of last use.
    statements.delete(sql);
    statements.set(sql, statement);
    const [oldest = sql] = statements.keys();
    if (statements.size > CACHED_STATEMENTS) statements.delete(oldest);
    return statement;
  };
}

/** Hands out one turn at a time, in the order asked. */
export function createTurns(): () => Promise<() => void> {
  let last = Promise.resolve();
  return () =>
    new Promise((grant) => {
      last = last.then(() => new Promise((release) => grant(release)));
    });
}
