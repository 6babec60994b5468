import { LISTS } from '@farwatch/domain';
import { timeAiSearch } from './aiSearch';
import { ANALYST, type Server } from './command';
import { productAt, SECTORS } from './corpus';
import type { Corpus } from './corpusFolder';
import { timeDashboard } from './dashboard';
import * as queries from './queries';
import { common, middling, rare } from './terms';
import { printTimings, time, type Timing } from './timing';

const RUNS = 60;

/** The two commonest products of each of the 500 commonest vendors. */
function estateAt(index: number): string[] {
  return Array.from({ length: 1000 }, (_, at) => {
    const { vendor, product } = productAt(1 + (at >> 1), 1 + (at % 2));
    return `cpe:2.3:a:${vendor}:${product}:${1 + ((at + index) % 12)}.${at % 10}.${1 + (at % 30)}`;
  });
}

/** What the portal asks besides the mix, and bare OpenSearch has no equal of. */
export async function benchOtherTasks({ ask, url }: Server, corpus: Corpus): Promise<void> {
  const inSector = (index: number) => [{ key: 'sector', value: SECTORS[index % SECTORS.length] }];
  const tasks: Record<string, (index: number) => Promise<unknown>> = {
    'CVEs: leading wildcard': (index) => ask(queries.CVES, { term: `*${rare(index).slice(-5)}` }),
    'CVEs: the list with all its facets': (index) =>
      ask(queries.CVES, {
        term: ['*', common(index), `cvss_score:[${index % 10} TO 10]`][index % 3],
        sorted: { id: 'created' },
        facets: LISTS.cves.facets,
      }),
    'Reports: term with three facets': (index) => ask(queries.REPORTS, { term: middling(index) }),
    'Sightings: 100 rows with four facets': (index) =>
      ask(queries.SIGHTINGS, { filter: index % 2 ? inSector(index) : [], page: 1 + index }),
  };
  const timings: Timing[] = [];
  for (const [name, task] of Object.entries(tasks)) timings.push(await time(name, RUNS, task));
  const check = (index: number) => ask(queries.EXPOSURE, { products: estateAt(index) });
  printTimings([
    ...timings,
    await time('Exposure of 1,000 products', 10, check),
    await timeDashboard(url, ANALYST),
    await timeAiSearch(url, corpus.folder, corpus.scale),
  ]);
}
