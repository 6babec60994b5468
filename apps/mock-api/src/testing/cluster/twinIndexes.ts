import { Readable } from 'node:stream';
import { clusterRun, urlWithPath } from './testCluster';
import { randomId } from '../../database/digests';
import type { IndexWriter } from '../../search/engine';

/** The URL of an index name that no other test has. The run removes its indexes when it ends. */
export function freshSearchUrl(): string {
  const run = clusterRun();
  if (!run) throw new Error('Run this test with `npm run test:cluster`.');
  return urlWithPath(run.searchUrl, `${run.name}-${randomId()}`);
}

/** Writes each change to both. The first speaks for the two. */
export function twinWriter(first: IndexWriter, second: IndexWriter): IndexWriter {
  return {
    state: () => first.state(),
    async apply(change) {
      const overflows = new Map<number, unknown[]>();
      for (const { id, overflow } of change.documents)
        if (overflow) overflows.set(id, await Readable.from(overflow).toArray());
      for (const writer of [first, second]) {
        const documents = change.documents.map((document) => {
          const parts = overflows.get(document.id);
          return { ...document, overflow: parts && Readable.from(parts) };
        });
        await writer.apply({ ...change, documents });
      }
    },
    clear: () => first.clear().then(() => second.clear()),
    close: () => first.close().then(() => second.close()),
  };
}
