import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseQuery } from '@farwatch/domain';
import fc from 'fast-check';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { readConfig } from '../../config';
import { storeAddressed } from '../../import/store/storeAddressed';
import { openInstallation } from '../../installation';
import { loadViewer } from '../../modules/accounts/viewer';
import { readListRequest } from '../../modules/search/listRequest';
import { LISTS } from '../../modules/search/lists';
import { loadSample } from '../../sample/loadSample';
import { settle } from '../../settle';
import { randomSearch } from '../../testing/cluster/randomSearches';
import { freshSearchUrl, twinWriter } from '../../testing/cluster/twinIndexes';
import { actor, cve, report, sighting } from '../../testing/drafts';
import { PUBLIC } from '../../testing/testServer';
import { COLLECTIONS, valuesOf } from '../engine';
import { queueForIndexing } from '../indexQueue';
import { SOURCES } from '../sources';
import { connectOpenSearch } from './connect';

const SEED = Number(process.env.FARWATCH_TEST_SEED ?? 1);
const SEARCHES_PER_LIST = 150;
const NOW = new Date('2026-06-15T12:00:00Z');
const SORTS = {
  reports: ['date', 'uploadedDate'],
  actors: ['firstSeen', 'lastUpdated'],
  sightings: ['firstSeen', 'lastSeen', 'createdAt'],
  cves: ['created', 'modified', 'cvss_score', 'epss', 'kev_added'],
};

const AWKWARD =
  String.raw`lum Lümen LUMEN lumen straße ǅem ＡＢＣ１ C++ c# c++x F#minor 攻撃 攻撃者 東京tower
  ภาษาไทย हिन्दी שָׁלוֹם Ωμέγα 𠀀𠀁 a😀b o'neil o’neil a.b.example www[.]a.b.example hxxps://a.b.example/x?y=1&z
  192.0.2.1 192.0.2.10 2001:db8::1 T1059.001 a_b a|b =a ^a ~2~a a~b <a> a@b.example C:\Temp\a.exe --- 50%`
    .split(/\s+/)
    .concat('soft\u00adhyphen', 'nul\0byte', 'edge\x01mark', 'half\ud800pair', '\u200b');
const awkward = (maxLength) =>
  fc.array(fc.constantFrom(...AWKWARD), { minLength: 1, maxLength }).map((all) => all.join(' '));

function awkwardRecords(seed, count) {
  const texts = fc.tuple(awkward(3), awkward(30), awkward(2), awkward(1));
  return fc.sample(texts, { seed, numRuns: count }).flatMap(([short, long, one, other], index) => {
    const modified = `2026-06-0${seed - SEED + 1}T00:00:00.000Z`;
    const tags = [one, other];
    return [
      report(`R ${short}`, {
        key: `r${index}`,
        version: modified,
        markdown: long,
        tags,
        sectors: tags,
      }),
      actor(`Odd ${index}`, { modified, summary: long, targetedSectors: tags }),
      sighting(`s${index}`, { sightingId: `${index} ${short}`, sector: one, evidence: tags }),
      cve(`CVE-2098-${1000 + index}`, {
        modified,
        description: long,
        score: index % 10 || undefined,
      }),
    ];
  });
}

const folder = mkdtempSync(join(tmpdir(), 'farwatch-test-'));
let embedded, remote, viewers;

beforeAll(async () => {
  embedded = await openInstallation(folder, { now: () => NOW, isBulkLoad: true });
  remote = await connectOpenSearch(freshSearchUrl());
  const both = { ...embedded, indexWriter: twinWriter(embedded.indexWriter, remote.indexWriter) };
  const { db } = both;
  await loadSample(both);
  for (const records of [awkwardRecords(SEED, 40), awkwardRecords(SEED + 1, 20)]) {
    await storeAddressed(
      both,
      records.map((record) => ({ record, audience: PUBLIC })),
    );
    await settle(both);
  }
  for (const table of ['reports', 'sightings']) {
    const rows = await db.selectFrom(table).select('id').execute();
    const ids = rows.map(({ id }) => id).filter((id) => id % 11 === 0);
    await db.deleteFrom(table).where('id', 'in', ids).execute();
    await queueForIndexing(db, table, ids);
  }
  await settle(both);
  const users = await db.selectFrom('users').select('id').execute();
  viewers = await Promise.all(users.map(({ id }) => loadViewer(db, id, NOW)));
});
afterAll(async () => {
  await embedded.close();
  rmSync(folder, { recursive: true });
});

async function vocabularyOf(list) {
  const rows = await embedded.db.selectFrom(SOURCES[list].table).select('id').execute();
  const documents = await SOURCES[list].documents(
    embedded.db,
    rows.map(({ id }) => id),
    NOW,
  );
  // A report's own id is random in each installation, which would undo the seed.
  const fields = Object.keys(documents[0].values).filter((field) => field !== 'id');
  const held = (field) =>
    [...new Set(documents.flatMap((one) => valuesOf(one, field)))]
      .filter((one) => one.trim())
      .sort();
  return { values: Object.fromEntries(fields.map((one) => [one, held(one)])), sorts: SORTS[list] };
}

it.each(COLLECTIONS)(
  'gives the same %s, order, counts and facets on both engines',
  async (list) => {
    const searches = fc.sample(
      randomSearch(list, await vocabularyOf(list)).filter(
        ({ searchTerm }) => parseQuery(searchTerm, list).ok,
      ),
      { seed: SEED, numRuns: SEARCHES_PER_LIST },
    );
    const readers = viewers.filter((viewer) => viewer?.ability.can('view', LISTS[list].resource));
    const totals = [];
    for (const [index, { facetPrefix, ...args }] of searches.entries()) {
      const search = async (request) => {
        const result = await remote.engine.search(request);
        const message = JSON.stringify({ facetPrefix, ...args });
        expect.soft(result, message).toEqual(await embedded.engine.search(request));
        return result;
      };
      const viewer = readers[index % readers.length];
      const context = { ...embedded, engine: { search }, viewer, config: readConfig({}) };
      const request = { ...readListRequest(args, list, NOW), facetPrefix };
      totals.push((await LISTS[list].find(context, request)).total);
    }
    expect(totals.filter(Boolean).length).toBeGreaterThan(SEARCHES_PER_LIST / 2);
    expect(new Set(totals).size).toBeGreaterThan(20);
  },
);
