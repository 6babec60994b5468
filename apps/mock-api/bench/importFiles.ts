import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { ConfigurationNode, CveSource } from '@farwatch/domain';
import { stringify } from 'csv-stringify/sync';
import { generateCorpus } from './corpus';

/** 3,000 CVEs, 200 reports and 10,000 sightings. */
const SCALE = 0.01;
/** Stands for a round's number in every id, so that each round's records are new. */
const ROUND = '{round}';

function nvdNode({ operator, matches = [], children }: ConfigurationNode): object {
  const cpeMatch = matches.map(({ uri, vulnerable }) => ({ criteria: uri, vulnerable }));
  return { operator, nodes: children ? children.map(nvdNode) : [{ operator, cpeMatch }] };
}

function nvdRecord(cve: CveSource): object {
  const metrics = (cve.metrics ?? []).filter(({ version }) => version === '3.1');
  return {
    id: cve.cveId.replace('CVE-2099-', `CVE-2098-${ROUND}`),
    published: cve.published,
    lastModified: cve.modified,
    vulnStatus: cve.status,
    descriptions: [{ lang: 'en', value: cve.description }],
    metrics: {
      cvssMetricV31: metrics.map(({ score, vector }) => ({
        cvssData: { version: '3.1', baseScore: score, vectorString: vector },
      })),
    },
    references: cve.references,
    configurations: cve.configurations?.map(nvdNode),
  };
}

function templates(seed: number): Map<string, string> {
  const files = new Map<string, string>();
  const [vulnerabilities, sightings]: [object[], object[]] = [[], []];
  for (const { record } of generateCorpus({ seed, scale: SCALE })) {
    if (record.kind === 'cve') vulnerabilities.push({ cve: nvdRecord(record.cve) });
    if (record.kind === 'report') {
      const { reportId, title, markdown } = record.report;
      files.set(
        `${reportId}.md`,
        `---\nid: ${reportId}-${ROUND}\ntitle: ${title}\n---\n\n${markdown}\n`,
      );
    }
    if (record.kind === 'sighting') {
      const { key, organisation, sector, country, firstSeen, actorName } = record.sighting;
      const id = `${key}-${ROUND}`;
      sightings.push({
        'Sighting ID': id,
        organisation,
        sector,
        country,
        'First seen': firstSeen,
        actor: actorName,
      });
    }
  }
  files.set('nvd.json', JSON.stringify({ format: 'NVD_CVE', version: '2.0', vulnerabilities }));
  return files.set('sightings.csv', stringify(sightings, { header: true }));
}

/** Gives a function that fills a folder with feed files, all of whose records are new each time. */
export function importFileWriter(seed: number): (folder: string) => Promise<void> {
  const files = templates(seed);
  let round = 0;
  return async (folder) => {
    round += 1;
    await mkdir(folder, { recursive: true });
    for (const [name, text] of files)
      await writeFile(join(folder, name), text.replaceAll(ROUND, String(round)));
  };
}
