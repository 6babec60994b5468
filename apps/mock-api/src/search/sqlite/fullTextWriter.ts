import type Sqlite from 'better-sqlite3';
import type { IndexChange, SearchDocument } from '../engine';
import { LAYOUTS } from '../layouts';
import { fullTextRow } from './fullTextTokens';

/** A record's overflow takes further rows, whose ids differ from its own only above 32 bits. */
const rowIdOf = (id: number, part: number): bigint => (BigInt(part) << 32n) + BigInt(id);

/** Replaces the records' rows in FTS5, and gives each record's length in words. */
export async function writeFullText(
  sql: (sql: string) => Sqlite.Statement,
  { collection, ids, documents }: IndexChange,
): Promise<Map<number, number>> {
  const layout = LAYOUTS[collection];
  const table = `${collection}_text`;
  const fields = [...Object.keys(layout.text), 'frequency'];
  const remove = sql(`delete from ${table} where rowid = ?`);
  const insert = sql(
    `insert into ${table} (rowid, ${fields.join()}) values (?${',?'.repeat(fields.length)})`,
  );
  const terms = new Set<string>();
  const saveTerms = (): void => {
    sql(`insert or ignore into ${collection}_terms select value from json_each(?) order by 1`).run(
      JSON.stringify([...terms]),
    );
    terms.clear();
  };
  const add = (document: SearchDocument, part: number): number => {
    const { columns, length } = fullTextRow(document, layout, terms);
    insert.run(rowIdOf(document.id, part), part === 0 ? columns : columns.with(-1, ''));
    return length;
  };

  // FTS5 writes a segment whenever a row id goes down, so each pass goes upwards.
  let stored = ids.toSorted((a, b) => a - b);
  for (let part = 0; stored.length > 0; part++) {
    stored = stored.filter((id) => remove.run(rowIdOf(id, part)).changes > 0);
  }
  const lengths = new Map(
    documents.toSorted((a, b) => a.id - b.id).map((document) => [document.id, add(document, 0)]),
  );
  saveTerms();
  for (const { overflow, ...document } of documents.filter((one) => one.overflow)) {
    let part = 0;
    for await (const values of overflow ?? []) {
      add({ ...document, values }, ++part);
      saveTerms();
    }
  }
  return lengths;
}
