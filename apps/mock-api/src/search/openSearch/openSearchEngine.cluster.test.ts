import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { textQueryOf } from '@farwatch/domain';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { freshSearchUrl, twinWriter } from '../../testing/cluster/twinIndexes';
import { allOf, anyOf, EVERYTHING } from '../engine';
import { SqliteIndexWriter } from '../sqlite/indexWriter';
import { SqliteEngine } from '../sqlite/sqliteEngine';
import { connectOpenSearch } from './connect';

const EVERY_ID = { order: { kind: 'any' }, offset: 0, size: Infinity };
const range = (length) => Array.from({ length }, (_, index) => index + 1);
const not = (child) => ({ kind: 'not', child });
const text = (fields, value) => ({ kind: 'text', fields, query: textQueryOf(value, false) });
const document = (id, values, numbers = {}) => ({ id, tieBreak: (id * 7) % 50, values, numbers });

const folder = mkdtempSync(join(tmpdir(), 'farwatch-test-'));
let embedded, remote, writer;
let sequence = 0;

beforeAll(async () => {
  remote = await connectOpenSearch(freshSearchUrl());
  writer = twinWriter(new SqliteIndexWriter(join(folder, 'search.db')), remote.indexWriter);
  await writer.clear();
  embedded = new SqliteEngine(join(folder, 'search.db'));
});
afterAll(async () => {
  await embedded.close();
  await writer.close();
  rmSync(folder, { recursive: true });
});

const write = (collection, documents, at = (sequence += 10)) =>
  writer.apply({ collection, ids: documents.map(({ id }) => id), documents, sequence: at });

/** What both engines answer. */
async function agreed(collection, request) {
  const whole = { collection, visible: EVERYTHING, query: EVERYTHING, ...request };
  const result = await remote.engine.search(whole);
  expect(result).toEqual(await embedded.search(whole));
  return result;
}
const found = async (collection, query) =>
  (await agreed(collection, { query, page: EVERY_ID })).ids;

describe('past the limits of one request', () => {
  const count = 10_600;
  beforeAll(() =>
    write(
      'sightings',
      range(count).map((id) =>
        document(
          id,
          {
            sighting_id: `s.${id} g${id % 9}`,
            org_id: id > 10_500 ? ['Örg-7', 'ORG-7', 'ORG-7'][id % 3] : `org-${id}`,
            sector: range(id % 3).map((one) => `Sector ${(id * one) % 700}`),
          },
          { first_seen: id % 40 === 0 ? id % 17 : null, last_seen: id % 1000 },
        ),
      ),
    ),
  );

  it('gives every id, and pages beyond 10,000 through missing values', async () => {
    expect(await found('sightings', EVERYTHING)).toEqual(range(count));
    for (const isAscending of [true, false]) {
      const order = { kind: 'field', field: 'first_seen', isAscending };
      const { ids } = await agreed('sightings', { page: { order, offset: 200, size: 10_200 } });
      expect(ids).toHaveLength(10_200);
    }
  });

  it('takes long lists of ids', async () => {
    const ids = range(70_000).map((id) => id * 2);
    const within = Uint32Array.from(range(3000), (id) => id * 3);
    const request = { query: { kind: 'ids', ids }, within, page: EVERY_ID };
    expect((await agreed('sightings', request)).total).toBe(1500);
    expect((await agreed('sightings', { within: new Uint32Array() })).total).toBe(0);
  });

  it('takes and ranks thousands of clauses', async () => {
    const terms = range(400).map((id) => text(['sighting_id', 'org_id', 'sector'], `s.${id}*`));
    const total = async (query) => (await agreed('sightings', { query })).total;
    expect(await total(anyOf(...terms.slice(9)))).toBe(count - 9);
    expect(await total(allOf(...terms.slice(9).map(not)))).toBe(9);

    const sought = terms.slice(200);
    const signals = sought.map((condition, index) => ({ condition, weight: 1 + (index % 3) }));
    const order = { kind: 'relevance', signals, thenBy: 'last_seen' };
    const request = { query: anyOf(...sought), page: { order, offset: 5, size: 900 } };
    expect((await agreed('sightings', request)).ids).toHaveLength(900);
  });

  it('counts facets of many values, each in its commonest spelling', async () => {
    const { facets } = await agreed('sightings', {
      facets: [
        { field: 'org_id', limit: 3 },
        { field: 'org_id', limit: Infinity },
        { field: 'org_id', limit: 250, matching: textQueryOf('10*', false) },
        { field: 'org_id', limit: 250, matching: textQueryOf('o*99', false) },
        { field: 'sector', limit: 250 },
      ],
    });
    expect(facets[0][0]).toEqual({ value: 'ORG-7', count: 101 });
    expect(facets.map(({ length }) => length)).toEqual([3, 10_500, 250, 105, 250]);
  });
});

it('searches terms longer than Lucene takes', async () => {
  const [word, run] = ['ab'.repeat(20_000), '攻撃'.repeat(6000)];
  await write('actors', [
    document(1, { summary: `before start${word}middle${word}end after`, origin: `x${word}` }),
    document(2, { summary: `${run}防御者${run} ${'a.'.repeat(20_000)}last.example` }),
  ]);
  const having = (value) => found('actors', text(['summary', 'origin'], value));
  for (const value of ['after', 'start*', '*middle*', 'start*end', 'xab*'])
    expect(await having(value), value).toEqual([1]);
  for (const value of ['防御者', '防?者', 'a.last.example', '*.last.ex*'])
    expect(await having(value), value).toEqual([2]);
  expect(await having('middle*')).toEqual([]);
});

it('finds a pattern of many question marks wherever it starts in a compound', async () => {
  const address = (id) => `${'x/'.repeat(id)}198.051.100.${id > 8 ? 20 : 200}/y`;
  await write(
    'cves',
    range(10).map((id) => document(id, { product: address(id) })),
  );
  expect(await found('cves', text(['product'], '???.???.???.??'))).toEqual([9, 10]);
  expect(await found('cves', text(['product'], '???.???.???.2?0'))).toEqual(range(8));
});

it('drops a change that a later one has overtaken, overflow included', async () => {
  const edition = (name, partCount) => ({
    ...document(1, { title: name }),
    overflow: Readable.from(range(partCount).map((part) => ({ ioc: [`${name}${part}.example`] }))),
  });
  const having = (value) => found('reports', text(['title', 'ioc'], value));
  await write('reports', [edition('first', 3)]);
  expect(await having('first3.example')).toEqual([1]);
  await write('reports', [edition('second', 1)]);
  await write('reports', [edition('late', 4)], sequence - 1);
  expect(await having('second1.example')).toEqual([1]);
  expect([await having('first*'), await having('late*')]).toEqual([[], []]);

  await writer.apply({
    collection: 'reports',
    ids: [1],
    documents: [],
    sequence: (sequence += 10),
  });
  await write('reports', [edition('late', 1)], sequence - 1);
  expect(await found('reports', EVERYTHING)).toEqual([]);
});

describe('when something is wrong', () => {
  const search = { collection: 'cves', visible: EVERYTHING, query: EVERYTHING };

  it('fails a change of which one document is refused', async () => {
    const documents = [document(1, {}), document(2, {}, { epss: 'no number' })];
    const change = { collection: 'cves', ids: [1, 2], documents, sequence: 1 };
    await expect(remote.indexWriter.apply(change)).rejects.toThrow('mapper_parsing_exception');
  });

  it('neither answers from a lost index nor writes a new one by accident', async () => {
    const { engine, indexWriter } = await connectOpenSearch(freshSearchUrl());
    const change = { collection: 'cves', ids: [1], documents: [document(1, {})], sequence: 1 };
    await expect(indexWriter.apply(change)).rejects.toMatchObject({ code: 'UNAVAILABLE' });
    await expect(engine.search(search)).rejects.toMatchObject({ code: 'UNAVAILABLE' });
    expect(await indexWriter.state()).toEqual({ id: '', sequence: 0 });
  });

  it('refuses a pattern that Lucene cannot compile as too costly', async () => {
    const query = text(['description'], `*a${'?'.repeat(40)}`);
    await expect(remote.engine.search({ ...search, query })).rejects.toMatchObject({
      code: 'TOO_COSTLY',
    });
  });

  it("leaves alone an index of the same name that is not Farwatch's", async () => {
    const taken = freshSearchUrl();
    const { indexWriter } = await connectOpenSearch(taken);
    expect((await fetch(taken, { method: 'PUT' })).ok).toBe(true);
    await expect(indexWriter.clear()).rejects.toThrow('same name');
    expect((await fetch(taken)).ok).toBe(true);
  });
});
