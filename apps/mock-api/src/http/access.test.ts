import { ROLES } from '@farwatch/domain';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { operations } from '../modules';
import { actor, cve, report, sighting } from '../testing/drafts';
import { TestServer } from '../testing/testServer';
import { executableSchema } from './graphql';

let server;
beforeAll(async () => {
  server = await TestServer.start();
  await server.addOrganisation('A', { subscriptions: ['Public', 'Gold'] });
  await server.addOrganisation('B');
  await server.addOrganisation('Bare', {
    switches: { dossiers: false, sightings: false, cves: false, feed: false },
  });
  await server.store([
    actor('Paper Moth', { aliases: ['Velvet Anvil'] }),
    actor('Brass Heron'),
    cve('CVE-2099-0001', { description: 'Used by a wiper.' }),
    sighting('S-1', { actorName: 'Paper Moth', sector: 'Energy' }),
    report('One', {
      key: 'one',
      markdown: 'wiper wiper loader, by Paper Moth',
      tags: ['shared'],
      iocs: ['a.example'],
    }),
    report('Two', {
      markdown: 'wiper loader loader',
      sectors: ['Energy'],
      cveIds: ['CVE-2099-0001'],
    }),
    report('Three', { markdown: 'a loader' }),
  ]);
});
afterAll(() => server.stop());

describe('policies', () => {
  it('are required of every operation before the server starts', () => {
    const { reports: _reports, ...others } = operations;
    expect(() => executableSchema(others)).toThrow('"reports" declares no policy');
  });

  const LISTS =
    '{ reports { totalCount } } { organisationReports { totalCount } } { dossiers { totalCount } } { sightings { totalCount } } { cves { totalCount } }'.split(
      /(?<=}) (?={)/,
    );
  const codesFor = (caller) =>
    Promise.all(
      LISTS.map(async (query) => (await caller.ask(query)).errors?.[0].extensions.code ?? 'ok'),
    );
  const sectionsFor = async (caller) =>
    Object.values(
      await caller.get(
        '{ federatedSearch { reports { totalCount } actors { totalCount } sightings { totalCount } cves { totalCount } } }',
      ),
    ).map(({ totalCount }) => totalCount);

  it.each(ROLES)('give %s the intelligence of its role', async (role) => {
    const caller = await server.caller(role, role.startsWith('GLB') ? undefined : 'B');
    const reads = !role.endsWith('ACCTMNGMT');
    expect(await codesFor(caller)).toEqual(LISTS.map(() => (reads ? 'ok' : 'FORBIDDEN')));
    expect(await sectionsFor(caller)).toEqual(reads ? [3, 2, 1, 1] : [0, 0, 0, 0]);
    expect((await caller.fetch('/api/export/reports.csv')).status).toBe(reads ? 200 : 403);
    const [{ matches }] = await caller.get(
      '{ lookUpIocs(text: "a.example") { matches { title } } }',
    );
    expect(matches).toEqual(reads ? [{ title: 'One' }] : []);
  });

  it('withhold what the subscription leaves out, whatever the client claims', async () => {
    const caller = await server.caller('ORGADM', 'Bare');
    expect(await codesFor(caller)).toEqual(['ok', 'ok', ...Array(3).fill('OUTSIDE_SUBSCRIPTION')]);
    expect(await sectionsFor(caller)).toEqual([3, 0, 0, 0]);
    expect(
      await caller.get(
        '{ suggestValues(endpoints: [actors, sightings], field: "actor", prefix: "") { value } }',
      ),
    ).toEqual([]);
    expect(await caller.get('{ reports(searchTerm: "velvet anvil") { totalCount } }')).toEqual({
      totalCount: 0,
    });
    await expect(
      caller.get('{ cve(cveId: "CVE-2099-0001", orgName: "A") { cveId } }'),
    ).rejects.toThrow(
      'You are unable to view the selected cves as they are not included in your subscription.',
    );
  });
});

describe("one customer's replies", () => {
  const REPORTS = `totalCount content { id title tlpStatus nicknames tags { value } highlights { text } } facets { values { value count } }`;
  const FACETS = 'facets: ["tag", "sector", "actor", "subscription", "cve"]';
  const QUERIES = [
    ...[
      '*',
      'wiper OR loader',
      'secret*',
      '*cret',
      'subscription:gold',
      'NOT wiper',
      'ioc:2001:db8::9',
      'Brass Heron',
    ].flatMap((term) => [
      `{ reports(searchTerm: "${term}", ${FACETS}) { ${REPORTS} } organisationReports(searchTerm: "${term}", ${FACETS}) { ${REPORTS} } }`,
      `{ dossiers(query: "${term.replace(/^\w+:/, '')}", facets: ["priority"]) { content { id primaryName priority } facets { values { value count } } } }`,
    ]),
    '{ federatedSearch(searchTerm: "secret.example OR a.example OR *.example") { iocs { totalCount content { signature title priority subscribed } } } }',
    '{ lookUpIocs(text: "secret.example a.example") { status matches { title } } }',
    '{ suggestValues(endpoints: [reports, myReports, sightings], field: "sector", prefix: "") { value count } }',
    '{ sightings(facets: ["sector"]) { totalCount facets { values { value count } } } sightingsSectors { sector count } }',
    '{ cve(cveId: "CVE-2099-0001") { reports { title } actors { tag } } cves(search: "report:secret") { totalCount } }',
    '{ reportSubscriptions { value } userDossier(id: "brass-heron") { priority } }',
  ];

  it("are the same with and without another's private material and unsubscribed reports", async () => {
    const [a, b] = [await server.caller('CNTNT', 'A'), await server.caller('CNTNT', 'B')];
    const [{ id: sharedId }] = (
      await b.get('{ reports(searchTerm: "title:one") { content { id } } }')
    ).content;
    const repliesTo = async (caller) => [
      ...(await Promise.all(
        QUERIES.map((query) => caller.get(query).then(() => caller.ask(query))),
      )),
      await caller.get(
        `{ reportDetail(id: "${sharedId}") { markdownContent subscriptions { value } } }`,
      ),
      await (await caller.fetch('/api/export/reports.csv')).text(),
    ];
    const before = { a: await repliesTo(a), b: await repliesTo(b) };

    const hidden = (count, iocs) =>
      Array.from({ length: count }, (_, index) =>
        report(`Secret ${index}`, {
          markdown: 'Brass Heron wiper',
          tags: ['secret'],
          sectors: ['ENERGY'],
          cveIds: ['CVE-2099-0001'],
          iocs,
        }),
      );
    await server.store(hidden(20, ['2001:db8::9', 'a.example', 'gold.example']), {
      subscription: 'Gold',
    });
    await server.store(
      [
        report('One', {
          key: 'one',
          markdown: 'wiper wiper loader, by Paper Moth',
          tags: ['shared'],
          iocs: ['a.example'],
        }),
      ],
      { subscription: 'Gold' },
    );
    await server.store(
      [
        ...hidden(20, ['secret.example']),
        report('One', { key: 'one', version: '9', markdown: 'ours' }),
        sighting('S-1', { actorName: 'Brass Heron', sector: 'Secret' }),
      ],
      { organisation: 'A' },
    );
    const bundle = {
      type: 'bundle',
      id: 'bundle--1',
      objects: [
        {
          type: 'intrusion-set',
          id: 'intrusion-set--1',
          name: 'Secret Wren',
          modified: '2026-01-01T00:00:00Z',
        },
      ],
    };
    expect(
      (await server.importFiles({ 'actor.json': bundle }, { organisation: 'A' })).skipped,
    ).toHaveLength(1);

    expect(await repliesTo(b)).toEqual(before.b);
    expect(await repliesTo(a)).not.toEqual(before.a);
  });

  it("never open another's report by its id", async () => {
    const [a, b] = [await server.caller('CNTNT', 'A'), await server.caller('ORGADM', 'B')];
    await server.store([report('Ours')], { organisation: 'A' });
    await server.store([report('Paid')], { subscription: 'Gold' });
    const { data } = await a.ask(
      '{ reports(searchTerm: "paid") { content { id } } organisationReports(searchTerm: "title:ours") { content { id } } }',
    );
    const open = (caller, id) =>
      caller.ask(
        `{ reportDetail(id: "${id}") { title } organisationReportDetail(id: "${id}") { title } }`,
      );
    const messagesFor = async (id) =>
      (await open(b, id)).errors.map(({ message, extensions }) => [message, extensions]);
    for (const {
      content: [{ id }],
    } of Object.values(data)) {
      expect(Object.values((await open(a, id)).data).filter(Boolean)).toHaveLength(1);
      expect(await messagesFor(id)).toEqual(await messagesFor('0'.repeat(20)));
      expect(await messagesFor(id)).toHaveLength(2);
    }
  });
});
