import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { textQueryOf } from '@farwatch/domain';
import { openInstallation } from '../../installation';
import { EVERYTHING, type Collection, type Condition } from '../../search/engine';
import { LAYOUTS } from '../../search/layouts';

export function inRecords<Result>(folder: string, read: (db: Sqlite.Database) => Result): Result {
  const database = new Sqlite(join(folder, 'records.db'), { fileMustExist: true });
  try {
    return read(database);
  } finally {
    database.close();
  }
}

export function countOf(folder: string, rows: string): number {
  return inRecords(folder, (db) =>
    Number(db.prepare(`select count(*) from ${rows}`).pluck().get()),
  );
}

const STORED = [
  'select kind, key, data from source_records order by kind, key',
  'select title, summary, ioc_count, facts from reports order by title',
  'select title, value from reports join report_iocs on report_iocs.report_id = reports.id order by title, position',
  'select count(*) from index_queue',
  'pragma integrity_check',
];

/** What a folder holds and what its index finds, without what differs from folder to folder. */
export async function contentsOf(folder: string): Promise<object> {
  const stored = inRecords(folder, (db) =>
    STORED.map((sql) => JSON.stringify(db.prepare(sql).all())),
  );
  const installation = await openInstallation(folder);
  const found = [];
  for (const collection of ['cves', 'reports'] satisfies Collection[]) {
    const fields = Object.keys(LAYOUTS[collection].text);
    const word = (text: string): Condition => ({
      kind: 'text',
      fields,
      query: textQueryOf(text, false),
    });
    for (const query of [EVERYTHING, word('part7'), word('*t1*')]) {
      const page = { order: { kind: 'any' }, offset: 0, size: Infinity } as const;
      found.push(
        await installation.engine.search({ collection, visible: EVERYTHING, query, page }),
      );
    }
  }
  await installation.close();
  return { stored, found };
}

export function nvdFeed(count: number): string {
  const vulnerabilities = Array.from({ length: count }, (_, at) => ({
    cve: {
      id: `CVE-2099-${10_000 + at}`,
      published: '2099-01-01T00:00:00.000',
      lastModified: '2099-01-02T00:00:00.000',
      descriptions: [{ lang: 'en', value: `A flaw in part${at % 97} of build${at}.` }],
    },
  }));
  return JSON.stringify({ vulnerabilities });
}

export function domainList(count: number): string {
  return Array.from({ length: count }, (_, at) => `host${at}.part${at % 97}.example\n`).join('');
}
