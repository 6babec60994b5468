import { sql, type RawBuilder, type SqlBool } from 'kysely';
import { wordsOf } from './listing';

/** SQLite's `lower` changes only ASCII, so other letters are tried in their usual cases. */
function spellingsOf(word: string): string[] {
  const lower = word.toLowerCase();
  const cases = [word, lower, word.toUpperCase(), lower.replace(/^./u, (c) => c.toUpperCase())];
  return [...new Set(cases.map((one) => one.replace(/[A-Z]/g, (c) => c.toLowerCase())))];
}

/** Each word of the search is somewhere in one of these columns. */
export function containing(search: string, columns: readonly string[]): RawBuilder<SqlBool> {
  const parts = columns.map((column) => sql`coalesce(${sql.ref(column)}, '')`);
  const text = sql`lower(${sql.join(parts, sql` || ' ' || `)})`;
  const conditions = wordsOf(search).map((word) => {
    const likes = spellingsOf(word).map(
      (spelling) => sql`${text} like ${`%${spelling.replace(/[!%_]/g, '!$&')}%`} escape '!'`,
    );
    return sql`(${sql.join(likes, sql` or `)})`;
  });
  return sql<SqlBool>`${sql.join([sql`1 = 1`, ...conditions], sql` and `)}`;
}
