import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { LISTS } from '@farwatch/domain';
import { storeAddressed } from '../src/import/store/storeAddressed';
import { openInstallation } from '../src/installation';
import { addOrganisation } from '../src/modules/accounts/organisations';
import { settle } from '../src/settle';
import { benchAlerts } from './alerts';
import { timeAiSearch } from './aiSearch';
import { timeSightingsTable } from './browser';
import { addAnalyst, ANALYST, megabytesIn, serve, type Server } from './command';
import { timeDashboard } from './dashboard';
import {
  actorAt,
  corpusSize,
  cveIdAt,
  generateCorpus,
  iocAt,
  ORGANISATIONS,
  productAt,
  SECTORS,
  SUBSCRIPTIONS,
  wordAt,
} from './corpus';
import { benchIndicators } from './indicators';
import { benchFeeds } from './feeds';
import * as queries from './queries';
import { printTimings, time, type Timing } from './timing';

const RUNS = 60;

async function load(folder: string, seed: number, scale: number): Promise<void> {
  rmSync(folder, { recursive: true, force: true });
  console.log('Generating and storing the corpus…');
  const started = performance.now();
  const installation = await openInstallation(folder, { isBulkLoad: true });
  for (const name of ORGANISATIONS) {
    const draft = { name, domains: ['bench.example'], subscriptions: SUBSCRIPTIONS.slice(0, 3) };
    await addOrganisation(installation.db, draft, installation.now());
  }
  await storeAddressed(installation, generateCorpus({ seed, scale }));
  const stored = performance.now();
  await settle(installation);
  await installation.close();
  const seconds = (from: number, to: number): string => ((to - from) / 1000).toFixed(0);
  console.log(
    `Generated and stored in ${seconds(started, stored)} s, linked and indexed in ${seconds(stored, performance.now())} s.`,
  );
  addAnalyst(folder, ORGANISATIONS[0] ?? '');
  writeFileSync(join(folder, 'complete'), '');
}

async function timeMix({ ask }: Server, scale: number): Promise<Timing[]> {
  const size = corpusSize(scale);
  const common = (index: number): string => wordAt(1 + (index % 5));
  const middling = (index: number): string => wordAt(20 + index * 7);
  const rare = (index: number): string => wordAt(20_000 + index * 31);
  const inSector = (index: number) => [{ key: 'sector', value: SECTORS[index % SECTORS.length] }];
  // Half of them are past the end of the corpus, and so unknown.
  const ioc = (index: number): string => iocAt((index * 7919) % (size.iocs * 2)).original;
  const federated = [
    common,
    middling,
    rare,
    ioc,
    (index: number) => actorAt(index % size.actors).name,
    (index: number) => cveIdAt((index * 4999) % size.cves),
    (index: number) => `${middling(index)} ${middling(index + 1)}`,
  ];
  const tasks: Record<string, (index: number) => Promise<unknown>> = {
    'CVEs: rare term': (index) => ask(queries.CVES, { term: rare(index) }),
    'CVEs: common term by date': (index) =>
      ask(queries.CVES, { term: common(index), sorted: { id: 'created' } }),
    'CVEs: common term by relevance': (index) => ask(queries.CVES, { term: common(index) }),
    'CVEs: three-letter prefix': (index) =>
      ask(queries.CVES, { term: `${middling(index).slice(0, 3)}*` }),
    'CVEs: leading wildcard': (index) => ask(queries.CVES, { term: `*${rare(index).slice(-5)}` }),
    'CVEs: boolean with NOT': (index) =>
      ask(queries.CVES, {
        term: `(${middling(index)} OR ${middling(index + 1)}) AND NOT ${common(index)}`,
      }),
    'CVEs: common term with three facets': (index) =>
      ask(queries.CVES, {
        term: common(index),
        sorted: { id: 'created' },
        facets: ['severity', 'vendor', 'attack_vector'],
      }),
    'CVEs: the list with all its facets': (index) =>
      ask(queries.CVES, {
        term: ['*', common(index), `cvss_score:[${index % 10} TO 10]`][index % 3],
        sorted: { id: 'created' },
        facets: LISTS.cves.facets,
      }),
    'Reports: term with three facets': (index) => ask(queries.REPORTS, { term: middling(index) }),
    'Sightings: filtered counts by country and sector': (index) =>
      ask(queries.SIGHTING_COUNTS, { filter: inSector(index) }),
    'Sightings: 100 rows with four facets': (index) =>
      ask(queries.SIGHTINGS, { filter: index % 2 ? inSector(index) : [], page: 1 + index }),
    '200 IOCs': (index) =>
      ask(queries.IOCS, {
        text: Array.from({ length: 200 }, (_, at) => ioc(index * 200 + at)).join('\n'),
      }),
    'Federated search': (index) =>
      ask(queries.FEDERATED, { term: federated[index % federated.length]?.(index) }),
  };
  const timings: Timing[] = [];
  for (const [name, task] of Object.entries(tasks)) timings.push(await time(name, RUNS, task));
  // The two commonest products of each of the 500 commonest vendors.
  const estate = (index: number): string[] =>
    Array.from({ length: 1000 }, (_, at) => {
      const { vendor, product } = productAt(1 + (at >> 1), 1 + (at % 2));
      return `cpe:2.3:a:${vendor}:${product}:${1 + ((at + index) % 12)}.${at % 10}.${1 + (at % 30)}`;
    });
  const check = (index: number) => ask(queries.EXPOSURE, { products: estate(index) });
  return [...timings, await time('Exposure of 1,000 products', 10, check)];
}

export async function benchFullSize(
  workFolder: string,
  options: { seed: number; scale: number; reuse: boolean },
): Promise<void> {
  const { seed, scale, reuse } = options;
  console.log(`## Generated corpus\n\nSeed ${seed}: ${JSON.stringify(corpusSize(scale))}`);
  const folder = join(workFolder, `corpus-${seed}-${scale}`);
  if (!reuse || !existsSync(join(folder, 'complete'))) await load(folder, seed, scale);

  const server = await serve(folder);
  console.log(
    `On disk: ${megabytesIn(folder).toFixed(0)} MB. Start to first answer: ${server.startSeconds.toFixed(1)} s.`,
  );
  printTimings([
    ...(await timeMix(server, scale)),
    await timeSightingsTable(server.url),
    await timeDashboard(server.url, ANALYST),
  ]);
  printTimings([await timeAiSearch(server.url, folder, scale)]);
  console.log(
    `Server memory afterwards, mapped files aside: ${server.megabytes()?.toFixed(0) ?? 'unknown'} MB.\n`,
  );
  await benchIndicators(server, scale);
  await server.stop();
  await benchFeeds(folder);
  await benchAlerts(folder, scale);
}
