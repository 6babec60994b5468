import { readFileSync } from 'node:fs';
import { cpeMatchesOf, mergeCve, type CveSource } from '@farwatch/domain';
import { describe, expect, it } from 'vitest';
import { feedPath, lacksFeeds } from '../../../testing/feeds';
import { readFrom, type Reading } from '../../../testing/readFiles';

function fact<Value>(id: string): { file: string; fact: string; value: Value } {
  return JSON.parse(readFileSync(feedPath('facts.json'), 'utf8')).find(
    (one: { id: string }) => one.id === id,
  );
}

async function readSound(path: string): Promise<Reading> {
  const reading = await readFrom(feedPath(), path);
  expect(reading.rejected).toEqual([]);
  return reading;
}

async function cveIn(path: string, cveId: string): Promise<CveSource> {
  return (await readSound(path)).of('cve').find(({ cve }) => cve.cveId === cveId)!.cve;
}

function tally(words: (string | undefined)[]): Record<string, number> {
  const counts: Record<string, number> = {};
  for (const word of words) counts[String(word)] = (counts[String(word)] ?? 0) + 1;
  return counts;
}

describe.skipIf(lacksFeeds)('published vulnerability files', () => {
  it('F01: NVD 2.0 records, and the status of the newest copy of each', async () => {
    const { file, value } = fact('F01');
    const records = (await readSound(file))
      .of('cve')
      .sort((a, b) => (a.version < b.version ? -1 : 1));
    const newest = new Map(records.map(({ cve }) => [cve.cveId, cve.status]));
    expect({
      records: records.length,
      distinct: newest.size,
      status: tally([...newest.values()]),
    }).toEqual(value);
  });

  it.each(['F02', 'F03', 'F04', 'F05', 'F06', 'F07', 'F08'])(
    '%s: one NVD 2.0 record in full',
    async (id) => {
      const { file, fact: text, value } = fact<{ references: number }>(id);
      const cve = await cveIn(file, text.split(':')[0]!);
      const { configurations = [], metrics = [] } = cve;
      const matches = cpeMatchesOf(configurations);
      // Repeated references are merged on reading, so only the distinct ones can be counted.
      const { references: _repeated, ...expected } = value;
      expect({
        status: cve.status,
        lastModified: cve.modified?.replace(/Z$/, ''),
        metrics: metrics.map(({ version, source, type, score, vector }) => ({
          version,
          source,
          type,
          score,
          vector,
        })),
        configurations: configurations.length,
        andConfigurations: configurations.filter(({ operator }) => operator === 'AND').length,
        cpeMatches: matches.length,
        vulnerableCpeMatches: matches.filter(({ vulnerable }) => vulnerable).length,
        distinctReferenceUrls: cve.references?.length,
        kevAdded: cve.kev?.dateAdded ?? null,
      }).toEqual(expected);
    },
  );

  it('F09: items in each NVD 1.1 feed', async () => {
    const { file, value } = fact<Record<string, number>>('F09');
    const counts: Record<string, number> = {};
    for (const name of Object.keys(value))
      counts[name] = (await readSound(file + name)).of('cve').length;
    expect(counts).toEqual(value);
  });

  it('F10: one NVD 1.1 item', async () => {
    const { file, value } = fact('F10');
    const nvd = await cveIn(file, 'CVE-2014-0160');
    const {
      metrics: [v3, v2],
      configurations,
      nicknames,
    } = mergeCve({ nvd });
    expect({
      v3: v3?.score,
      v3Vector: v3?.vector,
      v2: v2?.score,
      v2Vector: v2?.vector,
      topLevelNodes: configurations.length,
      cpeMatches: cpeMatchesOf(configurations).length,
    }).toEqual(value);
    expect(nicknames).toEqual(['Heartbleed']);
  });

  it('F11: CVE JSON 5 records in a zip', async () => {
    const { file, value } = fact('F11');
    const cves = (await readSound(file)).of('cve').map(({ cve }) => cve);
    expect({
      total: cves.length,
      state: tally(cves.map(({ status }) => status?.toUpperCase())),
      cnaCvss40: cves.filter(({ metrics }) =>
        metrics?.some(({ version, type }) => version === '4.0' && type === 'CNA'),
      ).length,
    }).toEqual(value);
  });

  it('F12: the KEV catalogue, alike in JSON and CSV', async () => {
    const { file, value } = fact('F12');
    const json = (await readSound(file)).of('kev');
    const csv = (await readSound(file.replace(/json$/, 'csv'))).of('kev');
    expect({
      catalogVersion: json[0]!.version.slice(0, 10).replaceAll('-', '.'),
      entries: json.length,
      csvRows: csv.length,
      ransomware: json.filter(({ entry }) => entry.isRansomware).length,
      dateAdded: json.find(({ entry }) => entry.cveId === 'CVE-2024-3400')?.entry.dateAdded,
    }).toEqual(value);
    expect(csv.map(({ entry }) => entry)).toEqual(json.map(({ entry }) => entry));
  });

  it('F13: a day of EPSS scores', async () => {
    const { file, value } = fact('F13');
    const scores = (await readSound(file)).of('epss');
    const { cveId, score, percentile, date } = scores.find(
      (one) => one.score.cveId === 'CVE-2021-44228',
    )!.score;
    expect({ rows: scores.length, row: [cveId, score, percentile].join() }).toEqual(value);
    expect(file).toContain(`-${date}.`);
  });

  it('shows the scores and products that an analyst expects', async () => {
    const merged = async (cveId: string) =>
      mergeCve({ nvd: await cveIn(`nvd/per-cve/${cveId}.json`, cveId) });
    expect(await merged('CVE-2023-4966')).toMatchObject({
      cvssScore: 7.5,
      categories: expect.arrayContaining(['VPN']),
    });
    const { vendors } = await merged('CVE-2017-0144');
    expect(vendors.find(({ vendor }) => vendor === 'microsoft')?.products).toMatchObject([
      { product: 'server_message_block' },
    ]);
  });
});
