import { benchAnalysts } from './analysts';
import { serve } from './command';
import { corpusSize } from './corpus';
import { onCopyOf, type Corpus } from './corpusFolder';
import { benchFederated, benchMix } from './mix';
import { withOpenSearch } from './openSearch/server';
import type { Scores } from './scorecard';

export interface TargetOptions {
  readonly parts: readonly string[];
  readonly reuse: boolean;
  readonly runs: number;
  readonly seconds: number;
}

/** One server answers the mix and then the analysts, so that its memory is read after both. */
export async function benchAtFullSize(
  original: Corpus,
  { parts, reuse, runs, seconds }: TargetOptions,
  record: (scores: Scores) => void,
): Promise<void> {
  const size = corpusSize(original.scale);
  async function measure(corpus: Corpus): Promise<void> {
    const server = await serve(corpus.folder);
    try {
      record({ start: server.startSeconds });
      if (parts.includes('mix')) {
        record(await withOpenSearch(original, reuse, (url) => benchMix(server, url, size, runs)));
        record(await benchFederated(server, size, runs));
      }
      if (parts.includes('analysts')) record(await benchAnalysts(server.url, corpus, seconds));
      record({ fullMemory: server.megabytes() });
    } finally {
      await server.stop();
    }
  }
  await (parts.includes('analysts') ? onCopyOf(original, measure) : measure(original));
}
