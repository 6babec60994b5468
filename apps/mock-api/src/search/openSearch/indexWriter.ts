import { randomId } from '../../database/digests';
import type { IndexChange, IndexState, IndexWriter } from '../engine';
import { Bulk } from './bulk';
import type { OpenSearchClient } from './client';
import { partSource, recordSource } from './documents';
import { FORMAT, INDEX_DEFINITION } from './mapping';
import { hitsOf, runSearch } from './searchCall';

const CREATION_LIMIT_MS = 60_000;

export class OpenSearchIndexWriter implements IndexWriter {
  constructor(private readonly client: OpenSearchClient) {}

  async state(): Promise<IndexState> {
    const [id = '', ...others] = await this.indexNames();
    const isUsable = others.length === 0 && id.startsWith(`${this.client.name}-${FORMAT}-`);
    if (!isUsable) return { id: '', sequence: 0 };
    const { aggregations } = await runSearch<{ last: { value: number | null } }>(this.client, {
      size: 0,
      track_total_hits: false,
      aggs: { last: { max: { field: 'sequence' } } },
    });
    return { id, sequence: aggregations.last.value ?? 0 };
  }

  async apply({ collection, ids, documents, sequence }: IndexChange): Promise<void> {
    const keyOf = (id: number): string => `${collection}:${id}`;
    const bulk = new Bulk(this.client);
    const removed = new Set(ids);
    for (const document of documents) {
      const key = keyOf(document.id);
      removed.delete(document.id);
      let count = 0;
      for await (const values of document.overflow ?? []) {
        await bulk.add(
          { _id: `${key}:${++count}`, routing: key, version: sequence },
          { ...partSource(collection, key, { ...document, values }), sequence },
        );
      }
      await bulk.add(
        { _id: key, version: sequence },
        Object.assign(recordSource(collection, document), { sequence }),
      );
    }
    for (const id of removed) await bulk.add({ _id: keyOf(id), version: sequence });
    await bulk.finish();
    await this.removeStaleParts(ids.map(keyOf), sequence);
  }

  async clear(): Promise<void> {
    const { client } = this;
    for (const name of await this.indexNames())
      await client.send('DELETE', `${name}?ignore_unavailable=true`);
    await client.send(
      'PUT',
      `${client.name}-${FORMAT}-${randomId()}`,
      { ...INDEX_DEFINITION, aliases: { [client.name]: {} } },
      CREATION_LIMIT_MS,
    );
  }

  async close(): Promise<void> {}

  /** The indexes that Farwatch made under this name. Whatever else has the name is never touched. */
  private async indexNames(): Promise<string[]> {
    const { name } = this.client;
    const found = await this.client.send<object>('GET', `${name}/_alias?ignore_unavailable=true`);
    return Object.keys(found).filter(
      (index) =>
        index.startsWith(name) && /^-[0-9a-f]{8}-[0-9a-f]{20}$/.test(index.slice(name.length)),
    );
  }

  /** Those of a longer edition, and those that this change wrote after a later one had finished. */
  private async removeStaleParts(keys: readonly string[], sequence: number): Promise<void> {
    const find = (query: object) =>
      hitsOf(this.client, { query, sort: [{ sequence: 'asc' }, { _doc: 'asc' }] }, Infinity, true);
    const { hits: parts } = await find({ terms: { part_of: keys } });
    if (parts.length === 0) return;
    const parentOf = (id: string): string => id.slice(0, id.lastIndexOf(':'));
    const { hits: records } = await find({
      ids: { values: parts.map(({ _id }) => parentOf(_id)) },
    });
    const editions = new Map(records.map(({ _id, sort }) => [_id, Number(sort[0])]));
    const bulk = new Bulk(this.client);
    for (const { _id, sort } of parts) {
      const version = Math.max(sequence, editions.get(parentOf(_id)) ?? 0);
      // One less, so that a part that the current edition writes meanwhile stays.
      if (Number(sort[0]) < version)
        await bulk.add({ _id, routing: parentOf(_id), version: version - 1 });
    }
    await bulk.finish();
  }
}
