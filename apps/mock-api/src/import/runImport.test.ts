import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, it } from 'vitest';
import { openInstallation } from '../installation';
import { EVERYTHING } from '../search/engine';
import { settle } from '../settle';
import { actor, cve, report, sighting } from '../testing/drafts';
import { PUBLIC, TestServer } from '../testing/testServer';
import { storeAddressed } from './store/storeAddressed';

let server, admin;
beforeEach(async () => {
  server = await TestServer.start();
  admin = await server.caller();
});
afterEach(() => server.stop());

const tally = ({ added, updated, unchanged, rejected }) => [
  added,
  updated,
  unchanged,
  rejected.length,
];
const reports = async (term = '*', caller = admin) =>
  (
    await caller.get(
      'query ($term: String) { reports(searchTerm: $term) { content { id title tlpStatus nicknames iocCount } } }',
      { term },
    )
  ).content;
const event = (timestamp, info) => ({
  Event: {
    uuid: '5e000000-0000-4000-8000-000000000001',
    info,
    timestamp,
    date: '2026-01-01',
    Attribute: [{ type: 'domain', value: `${info}.example` }],
  },
});
const note = (text) => `# Moth notes\n\nWe looked into a campaign this week. ${text}\n`;

describe('importing', () => {
  it('stores the good lines of a list and reports the bad one with its place', async () => {
    const summary = await server.importFiles({
      'list.txt': 'a.example\nbad..example\nb.example\n',
    });
    expect(summary.rejected).toEqual([
      {
        file: expect.stringContaining('list.txt'),
        place: 'line 2',
        reason: expect.stringContaining('bad..example'),
      },
    ]);
    expect(await reports('ioc:a.example AND ioc:b.example')).toMatchObject([{ iocCount: 2 }]);
  });

  it('goes on after a broken file', async () => {
    const summary = await server.importFiles({
      'broken.json': '{"Event": {"info": "x",}}',
      'good.json': event('1', 'good'),
    });
    expect(tally(summary)).toEqual([1, 0, 0, 1]);
  });

  it('changes nothing the second time, however the file was saved', async () => {
    await server.importFiles({ 'note.md': note('It was quiet.') });
    const again = await server.importFiles({
      'note.md': note('It was quiet.'),
      'copy.md': `\ufeff${note('It was quiet.').replaceAll('\n', '\r\n')}`,
    });
    expect(tally(again)).toEqual([0, 0, 2, 0]);
  });

  it('keeps the newer copy when an older one follows', async () => {
    await server.importFiles({ 'new.json': event('200', 'newer') });
    expect(tally(await server.importFiles({ 'old.json': event('100', 'older') }))).toEqual([
      0, 0, 1, 0,
    ]);
    expect(await reports()).toMatchObject([{ title: 'newer' }]);
    expect(await reports('ioc:older.example')).toEqual([]);
  });

  it('updates the report of an edited file in place, and keeps another file of the same name', async () => {
    await server.importFiles({ 'note.md': note('It was quiet.') });
    const [{ id }] = await reports();
    expect(
      tally(
        await server.importFiles({
          'note.md': note('It was loud.'),
          'other/note.md': note('It was quiet.'),
        }),
      ),
    ).toEqual([1, 1, 0, 0]);
    expect(await reports('loud')).toMatchObject([{ id }]);
    expect(await reports('quiet')).toHaveLength(1);
  });

  it("never shows an edit for one subscription to another's readers", async () => {
    await server.addOrganisation('Basic');
    await server.importFiles({ 'note.md': note('Teaser.') });
    await server.importFiles({ 'note.md': note('Teaser.') }, { subscription: 'Gold' });
    await server.importFiles({ 'note.md': note('Everything.') }, { subscription: 'Gold' });
    const basic = await server.caller('CNTNT', 'Basic');
    expect(
      [await reports('teaser', basic), await reports('everything', basic)].map(
        ({ length }) => length,
      ),
    ).toEqual([1, 0]);
  });

  it('gives the same result in any order', async () => {
    const records = [
      report('Moths', { markdown: 'The work of Velvet Anvil.', cveIds: ['CVE-2099-0001'] }),
      sighting('S-1', { actorName: 'Velvet Anvil' }),
      actor('Paper Moth', { key: 'a:1', catalogue: 'a', origin: 'Iceland' }),
      actor('Paper Moth', { key: 'b:1', catalogue: 'b', aliases: ['Velvet Anvil'] }),
      cve('CVE-2099-0001', { modified: '2026-01-01', score: 5 }),
      cve('CVE-2099-0001', { modified: '2026-02-01', score: 9 }),
      {
        kind: 'epss',
        place: '',
        score: { cveId: 'CVE-2099-0001', score: 0.5, percentile: 0.9, date: '2026-01-01' },
      },
      {
        kind: 'epss',
        place: '',
        score: { cveId: 'CVE-2099-0002', score: 0.1, percentile: 0.2, date: '2026-01-01' },
      },
    ];
    const query = `{ reports(searchTerm: "origin:iceland") { content { id nicknames } } dossiers { content { id aliases origin } }
      sightings(searchTerm: "actor_tag:paper-moth") { totalCount } cves(search: "epss:*") { cves { cvssScore epssScore } } }`;
    const other = await TestServer.start();
    for (const record of records) await server.store([record]);
    for (const record of records.toReversed()) await other.store([record]);
    const { data } = await admin.ask(query);
    expect(data).toMatchObject({
      reports: { content: [{ nicknames: ['Paper Moth'] }] },
      dossiers: { content: [{ aliases: ['Velvet Anvil'], origin: 'Iceland' }] },
      sightings: { totalCount: 1 },
      cves: { cves: [{ cvssScore: 9, epssScore: 0.5 }] },
    });
    expect((await (await other.caller()).ask(query)).data).toEqual(data);
    await other.stop();
  });
});

describe('TLP', () => {
  it('is CLEAR in Public and AMBER elsewhere when a report is unmarked', async () => {
    await server.importFiles({ 'a.json': event('1', 'unmarked') }, { subscription: 'Gold' });
    expect(await reports()).toMatchObject([{ tlpStatus: 'AMBER' }]);
    await server.importFiles({ 'a.json': event('1', 'unmarked') });
    expect(await reports()).toMatchObject([{ tlpStatus: 'CLEAR' }]);
  });

  it('RED needs a named organisation', async () => {
    const red = { 'red.md': `TLP:RED\n\n${note('For you alone.')}` };
    expect((await server.importFiles(red)).rejected[0].reason).toContain('--organisation');
    await server.addOrganisation('Named');
    expect(tally(await server.importFiles(red, { organisation: 'named' }))).toEqual([1, 0, 0, 0]);
    await expect(server.importFiles(red, { organisation: 'Unknown' })).rejects.toThrow(
      'There are: Farwatch, Named.',
    );
  });
});

describe('a restricted sighting', () => {
  it("is rejected, unless it is for one organisation's eyes", async () => {
    const Sighting = [{ uuid: 's1', type: '0', date_sighting: '1767225600' }];
    const Event = {
      ...event('1', 'seen').Event,
      Tag: [{ name: 'tlp:amber+strict' }],
      Attribute: [{ type: 'domain', value: 'a.example', Sighting }],
    };
    expect((await server.importFiles({ 'seen.json': { Event } })).rejected).toMatchObject([
      { reason: expect.stringContaining('AMBER+STRICT is for named recipients') },
    ]);
    await server.addOrganisation('Named');
    await server.addOrganisation('Other');
    await server.importFiles({ 'seen.json': { Event } }, { organisation: 'Named' });
    for (const [name, totalCount] of [
      ['Named', 1],
      ['Other', 0],
    ]) {
      expect(
        await (await server.caller('CNTNT', name)).get('{ sightings { totalCount } }'),
      ).toEqual({ totalCount });
    }
  });
});

describe('the index', () => {
  it('holds every indicator of a long list, and none of its earlier edition', async () => {
    const list = (name, version) =>
      report('Long', {
        key: 'long',
        version,
        iocs: Array.from({ length: 11_500 }, (_, index) => `${name}${index}.example`),
      });
    await server.store([list('old', '1')]);
    await server.store([list('new', '2')]);
    for (const index of [0, 999, 1000, 10_999, 11_000, 11_499]) {
      expect(await reports(`ioc:new${index}.example AND ioc:*w1149?`)).toHaveLength(1);
      expect(await reports(`ioc:old${index}.example`)).toEqual([]);
    }
  });

  it('is finished by the next start when an import was cut short', async () => {
    await storeAddressed(server.installation, [{ record: report('Stranded'), audience: PUBLIC }]);
    expect(await reports()).toEqual([]);
    await settle(server.installation);
    expect(await reports()).toHaveLength(1);
  });

  it('is rebuilt from the records when it is lost', async () => {
    const folder = join(server.folder, 'other');
    const first = await openInstallation(folder);
    await storeAddressed(first, [{ record: report('Kept'), audience: PUBLIC }]);
    await settle(first);
    await first.close();
    rmSync(join(folder, 'search.db'));

    const second = await openInstallation(folder);
    await settle(second);
    expect(
      await second.engine.search({ collection: 'reports', visible: EVERYTHING, query: EVERYTHING }),
    ).toMatchObject({ total: 1 });
    await second.db.insertInto('migrations').values({ number: 999 }).execute();
    await second.close();
    await expect(openInstallation(folder)).rejects.toThrow('newer release');
  });
});
