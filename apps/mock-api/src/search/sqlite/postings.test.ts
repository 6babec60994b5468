import Sqlite from 'better-sqlite3';
import { expect, it } from 'vitest';
import { statementCache } from '../../database/sqlite';
import { seededRandom } from '../../sample/content/random';
import { Bitset } from './bitset';
import { Postings } from './postings';

const CAPACITY = 1024;
const LETTERS = ['a', 'a', 'b', 'é', '攻'];

it.each([
  [1, 32],
  [2, 100],
  [3, 4050],
])(
  'finds what MATCH finds, through writes, deletions and half-done merges (seed %i, pages of %i)',
  (seed, pageSize) => {
    const random = seededRandom(seed);
    const word = () =>
      Array.from({ length: random.between(1, 4) }, () => random.pick(LETTERS)).join('');
    const text = () => Array.from({ length: random.favour([1, 5, 200]) }, word).join(' ');
    const database = new Sqlite(':memory:');
    const sql = statementCache(database);
    database.exec(`
    create virtual table t using fts5 (a, b, content = '', contentless_delete = 1, tokenize = ascii);
    insert into t (t, rank) values ('pgsz', ${pageSize});
  `);
    const write = database.transaction(() => {
      const rowIds = Array.from({ length: random.favour([3, 60]) }, () =>
        BigInt(random.between(0, CAPACITY - 1) + (random.chance(0.1) ? 2 ** 32 : 0)),
      );
      for (const rowId of new Set(rowIds.sort((a, b) => Number(a - b)))) {
        sql('delete from t where rowid = ?').run(rowId);
        if (random.chance(0.8))
          sql('insert into t (rowid, a, b) values (?, ?, ?)').run(rowId, text(), text());
      }
    });

    let found = 0;
    for (let round = 0; round < 40; round++) {
      write();
      if (random.chance(0.3)) sql("insert into t (t, rank) values ('merge', -3)").run();
      const postings = Postings.of(sql, 't', CAPACITY);
      for (let search = 0; search < 12; search++) {
        const [token, isPrefix] = [word() + (random.chance(0.1) ? 'c' : ''), random.chance(0.4)];
        const expected = sql('select distinct rowid & 4294967295 from t where t match ? order by 1')
          .pluck()
          .all(`"${token}"${isPrefix ? '*' : ''}`);
        expect([...postings.collect(token, isPrefix, new Bitset(CAPACITY)).toArray()]).toEqual(
          expected,
        );
        found += expected.length;
      }
    }
    expect(found).toBeGreaterThan(10_000);
  },
);
