import { say } from '../../i18n/message';
import { Outage } from '../../outage';
import { Refusal } from '../../refusal';
import { TIME_LIMIT_MS, tookTooLong } from '../timeLimit';
import { OpenSearchError, type OpenSearchClient } from './client';

/** OpenSearch's default limit on the hits of one request. */
export const WINDOW = 10_000;
const KEPT = 'timed_out,_shards.failed,hits.total.value,hits.hits._id,hits.hits.sort,aggregations';

export interface Hit {
  readonly _id: string;
  /** A missing number comes as the text "Infinity" or "-Infinity". */
  readonly sort: readonly (number | string)[];
}

interface Reply<Aggregations> {
  readonly timed_out: boolean;
  readonly _shards: { readonly failed: number };
  readonly hits?: { readonly total?: { readonly value: number }; readonly hits?: readonly Hit[] };
  readonly aggregations: Aggregations;
}

export interface Answer<Aggregations> {
  readonly total: number;
  readonly hits: readonly Hit[];
  readonly aggregations: Aggregations;
}

/** Gives the whole answer or an error, never what some shards found in the time. */
export async function runSearch<Aggregations = undefined>(
  client: OpenSearchClient,
  body: object,
): Promise<Answer<Aggregations>> {
  const reply = await client
    .send<Reply<Aggregations>>('POST', `${client.name}/_search?filter_path=${KEPT}`, {
      track_total_hits: true,
      timeout: `${TIME_LIMIT_MS}ms`,
      ...body,
    })
    .catch((error: unknown) => {
      if (!(error instanceof OpenSearchError) || !error.message.includes('too_complex_'))
        throw error;
      throw new Refusal('TOO_COSTLY', say('search:patternTooComplex'));
    });
  if (reply.timed_out) throw tookTooLong(TIME_LIMIT_MS);
  if (reply._shards.failed > 0) throw new Outage('OpenSearch', 'a shard failed');
  const { total, hits = [] } = reply.hits ?? {};
  return { total: total?.value ?? 0, hits, aggregations: reply.aggregations };
}

/** The first `count` hits, however many that is. The sort must tell all documents apart. */
export async function hitsOf(
  client: OpenSearchClient,
  search: { readonly query: object; readonly sort: readonly object[] },
  count: number,
  needsKeys = false,
): Promise<{ total: number; hits: Hit[] }> {
  const hits: Hit[] = [];
  for (;;) {
    const size = Math.min(count - hits.length, WINDOW);
    const page = await runSearch(client, {
      ...search,
      size,
      search_after: hits.at(-1)?.sort,
      stored_fields: needsKeys ? [] : '_none_',
    });
    hits.push(...page.hits);
    if (page.hits.length < size || hits.length >= count) return { total: page.total, hits };
  }
}
