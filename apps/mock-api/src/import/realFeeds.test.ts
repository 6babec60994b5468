import { readdirSync, readFileSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { feedPath, lacksFeeds } from '../testing/feeds';
import { PUBLIC, TestServer } from '../testing/testServer';
import { runImport } from './runImport';

describe.skipIf(lacksFeeds)('all the real feeds, through the API', () => {
  let server, analyst, summary, facts;
  const fact = (id) => facts.find((one) => one.id === id).value;

  beforeAll(async () => {
    facts = JSON.parse(readFileSync(feedPath('facts.json'), 'utf8'));
    server = await TestServer.start();
    await server.addOrganisation('Customer');
    analyst = await server.caller('CNTNT', 'Customer');
    summary = await runImport(server.installation, [feedPath()], PUBLIC);
  }, 900_000);
  afterAll(() => server.stop());

  const search = (term) =>
    analyst.get(
      `query ($term: String) { federatedSearch(searchTerm: $term) {
        reports { totalCount } actors { content { id primaryName } } cves { content { cveId } } iocs { content { title } } } }`,
      { term },
    );
  const cveCount = async (term) =>
    (await analyst.get(`{ cves(search: "${term}") { totalCount } }`)).totalCount;

  it('rejects only what is faulty as published, and skips what is not data', async () => {
    expect(
      summary.rejected.filter(({ reason }) => reason.includes('JSON')).map(({ file }) => file),
    ).toEqual([expect.stringContaining('pypi_backdoor')]);
    expect(summary.rejectedCount).toBeLessThan(10);
    expect(summary.skipped.map(({ file }) => file)).toEqual(
      expect.arrayContaining(
        ['SOURCES.md', 'facts.json', 'LICENSES/eset.txt'].map((name) => feedPath(name)),
      ),
    );
    expect(await cveCount('*')).toBeGreaterThan(50_000);
  });

  it('finds the flaw, the actor and the indicator that an analyst means', async () => {
    const log4j = await search('log4j');
    expect(log4j.cves.content[0].cveId).toBe('CVE-2021-44228');
    expect(log4j.reports.totalCount).toBeGreaterThan(0);
    expect((await search('Fancy Bear')).actors.content[0].primaryName).toBe('APT28');
    for (const { ioc, eventInfo } of ['F20', 'F21', 'F22'].map(fact)) {
      expect((await search(ioc.replaceAll('.', '[.]'))).iocs.content).toContainEqual({
        title: eventInfo,
      });
    }
  });

  it('makes one dossier of an actor in several sources, and two of actors that share an alias', async () => {
    const { aliases, sources } = await analyst.get(
      '{ userDossier(id: "apt28") { aliases sources } }',
    );
    const known = aliases.map((alias) => alias.toLowerCase());
    for (const alias of fact('F16').aliases.slice(1)) expect(known).toContain(alias.toLowerCase());
    expect(sources.length).toBeGreaterThan(2);
    const shared = await analyst.get(
      String.raw`{ dossiers(query: "name:\"Grizzly Steppe\"") { content { primaryName } } }`,
    );
    expect(shared.content.map(({ primaryName }) => primaryName).sort()).toEqual(['APT28', 'APT29']);
  });

  it("merges a CVE's sources", async () => {
    const cve = (cveId) =>
      analyst.get(
        `{ cve(cveId: "${cveId}") { cvssScore epssScore kev { dateAdded } reports { documentId } } }`,
      );
    expect(await cve('CVE-2021-44228')).toMatchObject({
      cvssScore: fact('F02').metrics[0].score,
      epssScore: Number(fact('F13').row.split(',')[1]),
      kev: { dateAdded: fact('F02').kevAdded },
      reports: expect.arrayContaining([{ documentId: 'AA22-320A' }]),
    });
    expect((await cve('CVE-2023-4966')).cvssScore).toBe(
      fact('F04').metrics.find(({ type }) => type === 'Primary').score,
    );
    expect(await cveCount('kev:true')).toBeGreaterThanOrEqual(fact('F12').entries);
  });

  it('changes nothing when sources that overlap come again, last file first', async () => {
    const files = [
      'stix',
      'misp-events',
      'misp-galaxy/clusters',
      'kev',
      'nvd/api-2.0',
      'cve5/cvelist',
      'reports/cisa',
    ].flatMap((folder) =>
      readdirSync(feedPath(folder), { recursive: true, withFileTypes: true })
        .filter((entry) => entry.isFile())
        .map((entry) => `${entry.parentPath}/${entry.name}`),
    );
    const again = await runImport(server.installation, files.sort().reverse(), PUBLIC);
    expect(again).toMatchObject({ added: 0, updated: 0 });
    expect(again.unchanged).toBeGreaterThan(5000);
  }, 600_000);
});
