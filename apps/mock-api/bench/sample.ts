import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { LISTS } from '@farwatch/domain';
import { kilobytesOfSearchScript } from './browser';
import { serve, type Server } from './command';
import * as queries from './queries';
import type { Scores } from './scorecard';

const ROUNDS = 100;
const TERMS = ['*', 'ransomware', 'remote code', 'phish*', '*ware', 'vpn OR mail', 'NOT bank'];

async function use({ ask }: Server, round: number): Promise<void> {
  const term = TERMS[round % TERMS.length];
  // Together, as a page asks, so that every search thread is started.
  await Promise.all([
    ask(queries.FEDERATED, { term }),
    ask(queries.CVES, { term, facets: LISTS.cves.facets }),
    ask(queries.REPORTS, { term }),
    ask(queries.SIGHTINGS),
    ask(queries.SIGHTING_COUNTS),
    ask(queries.IOCS, { text: `192.0.2.${round} host${round}.example` }),
  ]);
}

/** A first start, in which the same process loads the sample and then serves it. */
export async function benchSample(workFolder: string, withBrowser: boolean): Promise<Scores> {
  const folder = join(workFolder, 'sample');
  rmSync(folder, { recursive: true, force: true });
  const server = await serve(folder, { isSample: true });
  const atFirst = server.megabytes();
  for (let round = 0; round < ROUNDS; round++) await use(server, round);
  const sampleMemory = server.megabytes();
  console.log(
    `### The sample\n\nThe server holds ${atFirst?.toFixed(0)} MB at its first answer, and ${sampleMemory?.toFixed(0)} MB after ${ROUNDS * 6} searches.\n`,
  );
  const script = withBrowser ? await kilobytesOfSearchScript(server) : null;
  await server.stop();
  return { sampleMemory, script };
}
