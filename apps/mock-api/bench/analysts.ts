import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { LISTS } from '@farwatch/domain';
import type { ImportSummary } from '../src/import/runImport';
import { seededRandom } from '../src/sample/content/random';
import { graphqlClient, signIn, type Ask } from './client';
import { farwatchInBackground } from './command';
import { corpusSize, SECTORS, type CorpusSize } from './corpus';
import { ANALYSTS, type Corpus } from './corpusFolder';
import { importFileWriter } from './importFiles';
import { MIX } from './mixQueries';
import { CVES, FAVOURITE, FEDERATED, REPORTS, SIGHTINGS } from './queries';
import type { Scores } from './scorecard';
import { federatedTerm, middling } from './terms';
import { percentile, printTimings } from './timing';

/** Between an answer and the next request. People are several times slower. */
const PAUSE_MS = { least: 250, most: 750 };
/** Each search thread loads a column when it first needs it. */
const WARM_UP_SECONDS = 15;

type Action = (ask: Ask, index: number) => Promise<unknown>;

interface Outcome {
  readonly reads: number[];
  readonly writes: number[];
  readonly errors: unknown[];
}

function readsOf(size: CorpusSize): Action[] {
  return [
    ...Object.values(MIX).map(
      (at): Action =>
        (ask, index) =>
          at(index, size).farwatch(ask),
    ),
    (ask, index) => ask(FEDERATED, { term: federatedTerm(index, size) }),
    (ask, index) =>
      ask(CVES, { term: index % 2 ? '*' : middling(index), facets: LISTS.cves.facets }),
    (ask, index) => ask(REPORTS, { term: middling(index) }),
    (ask, index) =>
      ask(SIGHTINGS, { filter: [{ key: 'sector', value: SECTORS[index % SECTORS.length] }] }),
  ];
}

async function work(
  sessions: readonly Ask[],
  reads: readonly Action[],
  seconds: number,
): Promise<Outcome> {
  const outcome: Outcome = { reads: [], writes: [], errors: [] };
  const end = performance.now() + seconds * 1000;
  const analysts = sessions.map(async (ask, seed) => {
    const { reports } = await ask<{ reports: { content: { id: string }[] } }>(
      '{ reports: organisationReports(size: 1) { content { id } } }',
    );
    let isFavourite = false;
    const write: Action = () =>
      ask(FAVOURITE, { id: reports.content[0]?.id, isFavourite: (isFavourite = !isFavourite) });
    // The same seed gives the same requests with and without the import.
    const random = seededRandom(1 + seed);
    for (;;) {
      await sleep(random.between(PAUSE_MS.least, PAUSE_MS.most));
      const [action, started] = [random.pick([...reads, write]), performance.now()];
      if (started >= end) return;
      await action(ask, random.between(0, 9999)).catch((error: unknown) =>
        outcome.errors.push(error),
      );
      outcome[action === write ? 'writes' : 'reads'].push(performance.now() - started);
    }
  });
  await Promise.all(analysts);
  return outcome;
}

/** One `farwatch import` after another, so that the minute has every stage from reading to indexing. */
async function importUntil(
  done: Promise<unknown>,
  { folder }: Corpus,
  writeFiles: (folder: string) => Promise<void>,
): Promise<string> {
  let [isDone, imports, records] = [false, 0, 0];
  void done.catch(() => {}).finally(() => (isDone = true));
  const [files, started] = [join(folder, 'incoming'), performance.now()];
  while (!isDone) {
    await writeFiles(files);
    const output = await farwatchInBackground(folder, ['import', files, '--json']);
    const { added, updated, unchanged } = JSON.parse(output) as ImportSummary;
    if (added === 0 || updated + unchanged > 0)
      throw new Error(`An import held old records: ${output}`);
    [imports, records] = [imports + 1, records + added];
  }
  const seconds = (performance.now() - started) / 1000;
  return `${imports} imports added ${records} records in ${seconds.toFixed(0)} s.`;
}

/** It imports into the corpus's folder. */
export async function benchAnalysts(url: string, corpus: Corpus, seconds: number): Promise<Scores> {
  const writeFiles = importFileWriter(corpus.seed + 1);
  const reads = readsOf(corpusSize(corpus.scale));
  const sessions: Ask[] = [];
  for (const account of ANALYSTS) sessions.push(graphqlClient(url, await signIn(url, account)));

  await work(sessions, reads, WARM_UP_SECONDS);
  const quiet = await work(sessions, reads, seconds);
  const working = work(sessions, reads, seconds);
  const [busy, imported] = await Promise.all([working, importUntil(working, corpus, writeFiles)]);

  console.log(`### ${sessions.length} analysts for ${seconds} s\n\n${imported}`);
  const all = (outcome: Outcome): number[] => [...outcome.reads, ...outcome.writes];
  printTimings([
    { name: 'Without an import', milliseconds: all(quiet) },
    { name: 'During an import', milliseconds: all(busy) },
    { name: 'Their writes alone, without', milliseconds: quiet.writes },
    { name: 'Their writes alone, during', milliseconds: busy.writes },
  ]);
  const errors = [...quiet.errors, ...busy.errors];
  if (errors.length > 0) console.log('The first error:', errors[0]);
  return {
    analystErrors: errors.length,
    analystRatio: percentile(all(busy), 0.95) / percentile(all(quiet), 0.95),
  };
}
