import { isDamage } from '../../database/storageFaults';
import { log } from '../../monitoring/log';
import type { IndexWriter, SearchEngine } from '../engine';

export class IndexRebuilding extends Error {
  constructor() {
    super('The search index was damaged, and is being rebuilt.');
  }
}

interface Index {
  readonly engine: SearchEngine;
  readonly indexWriter: IndexWriter;
}

/** Fills an empty index from the records, and calls `onStep` between batches. */
type Refill = (indexWriter: IndexWriter, onStep: () => void) => Promise<void>;

/** Rebuilds the index when a search or a write meets damage. Meanwhile searches fail, rather than find too little. */
export function selfMending({ engine, indexWriter }: Index, refill: Refill): Index {
  const closing = new AbortController();
  let isWhole = true;
  let mending: Promise<void> | undefined;

  async function rebuild(): Promise<void> {
    isWhole = false;
    log.warn('search.db is damaged, and is being rebuilt from the records.');
    await indexWriter.clear();
    await refill(indexWriter, () => closing.signal.throwIfAborted());
    isWhole = true;
  }
  const mend = (): Promise<void> => (mending ??= rebuild().finally(() => (mending = undefined)));

  return {
    engine: {
      async search(request) {
        try {
          const result = isWhole && (await engine.search(request));
          if (result && isWhole) return result;
        } catch (error) {
          if (!isDamage(error)) throw error;
        }
        if (!mending)
          mend().catch((err: unknown) => log.error({ err }, 'The index was not rebuilt'));
        throw new IndexRebuilding();
      },
      async close() {
        closing.abort();
        await mending?.catch(() => {});
        await engine.close();
      },
    },
    indexWriter: {
      state: () =>
        indexWriter.state().catch((error: unknown) => {
          if (isDamage(error)) return mend().then(() => indexWriter.state());
          throw error;
        }),
      apply: (change) =>
        indexWriter.apply(change).catch((error: unknown) => {
          if (isDamage(error)) return mend();
          throw error;
        }),
      clear: () => indexWriter.clear(),
      close: () => indexWriter.close(),
    },
  };
}
