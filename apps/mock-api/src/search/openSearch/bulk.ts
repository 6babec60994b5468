import { errorOf, type Failure, type OpenSearchClient } from './client';

/** Well under the 10 MB that the smallest hosted clusters take in a request. */
const MOST_CHARACTERS = 2_000_000;
const WRITE_LIMIT_MS = 120_000;

interface BulkReply {
  readonly errors: boolean;
  readonly items?: readonly Record<string, { readonly error?: Failure; readonly status: number }>[];
}

export interface Target {
  readonly _id: string;
  /** The record that a part belongs to. */
  readonly routing?: string;
  /** Of two writes to a document, the one with the higher version stands, whichever comes last. */
  readonly version: number;
}

/** Collects writes, and sends them in requests of a bounded size. */
export class Bulk {
  private lines = '';

  constructor(private readonly client: OpenSearchClient) {}

  /** Without a source, the document is removed. */
  async add(target: Target, source?: object): Promise<void> {
    const action = { [source ? 'index' : 'delete']: { ...target, version_type: 'external_gte' } };
    this.lines += `${JSON.stringify(action)}\n${source ? `${JSON.stringify(source)}\n` : ''}`;
    if (this.lines.length > MOST_CHARACTERS) await this.flush();
  }

  /** Returns once all is searchable. */
  async finish(): Promise<void> {
    await this.flush();
    const { _shards: shards } = await this.client.send<{ _shards: Record<string, number> }>(
      'POST',
      `${this.client.name}/_refresh`,
      undefined,
      WRITE_LIMIT_MS,
    );
    if (shards.failed || !shards.successful)
      throw errorOf(503, { type: 'refresh_failed', reason: JSON.stringify(shards) });
  }

  private async flush(): Promise<void> {
    const { lines, client } = this;
    this.lines = '';
    if (!lines) return;
    // Without `require_alias`, a write would make a lost index anew, with the wrong mapping.
    const path = `${client.name}/_bulk?require_alias=true&filter_path=errors,items.*.error,items.*.status`;
    const { errors, items = [] } = await client.send<BulkReply>(
      'POST',
      path,
      lines,
      WRITE_LIMIT_MS,
    );
    for (const { error, status } of errors ? items.flatMap((item) => Object.values(item)) : []) {
      if (error && error.type !== 'version_conflict_engine_exception') throw errorOf(status, error);
    }
  }
}
