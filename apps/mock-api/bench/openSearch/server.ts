import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { findOpenSearch } from '../../src/testing/cluster/openSearchInstall';
import { startOpenSearch } from '../../src/testing/cluster/openSearchServer';
import type { Corpus } from '../corpusFolder';
import { warmFileCache } from '../fileCache';
import { call } from './call';
import { loadIndexes } from './indexes';

const HEAP_MB = 3072;

function isInstalled(): boolean {
  try {
    findOpenSearch();
    return true;
  } catch (error) {
    console.log(`Farwatch is measured alone, and no count is checked. ${String(error)}\n`);
    return false;
  }
}

/** Gives `work` a server that holds the corpus, or no address where OpenSearch cannot be had. */
export async function withOpenSearch<Result>(
  corpus: Omit<Corpus, 'load'>,
  reuse: boolean,
  work: (url?: string) => Promise<Result>,
): Promise<Result> {
  if (!isInstalled()) return work();
  const dataFolder = `${corpus.folder}-opensearch`;
  const complete = join(dataFolder, 'complete');
  if (!reuse || !existsSync(complete)) rmSync(dataFolder, { recursive: true, force: true });
  else warmFileCache(dataFolder);
  const { url, stop } = await startOpenSearch({ dataFolder, heapMb: HEAP_MB });
  try {
    if (!existsSync(complete)) {
      console.log('Loading the corpus into OpenSearch…');
      await loadIndexes(url, corpus);
      writeFileSync(complete, '');
    }
    await call('GET', `${url}/_cluster/health?wait_for_status=green&timeout=300s`);
    const { version } = await call<{ version: { number: string } }>('GET', url);
    console.log(`OpenSearch ${version.number}, with a heap of ${HEAP_MB} MB.\n`);
    return await work(url);
  } finally {
    await stop();
  }
}
