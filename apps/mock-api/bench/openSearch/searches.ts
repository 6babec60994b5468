import { ANALYSTS_AUDIENCES } from './indexes';
import type { Counts } from '../mixQueries';
import { call } from './call';

const FACET_VALUES = 250;

interface Found {
  hits: { total: { value: number }; hits: unknown[] };
  aggregations?: Record<string, { buckets: { key: string; doc_count: number }[] }>;
}

async function search(
  url: string,
  index: string,
  body: object,
  facets: readonly string[] = [],
): Promise<Counts> {
  const aggs = Object.fromEntries(
    facets.map((field) => [field, { terms: { field, size: FACET_VALUES } }]),
  );
  const { hits, aggregations } = await call<Found>(
    'POST',
    `${url}/${index}/_search?request_cache=false`,
    { ...body, track_total_hits: true, ...(facets.length > 0 && { aggs }) },
  );
  return {
    total: hits.total.value,
    rows: hits.hits.length,
    facets: facets.map((field) =>
      (aggregations?.[field]?.buckets ?? []).map(({ key, doc_count }) => [key, doc_count]),
    ),
  };
}

export function cves(
  url: string,
  query: object,
  isByDate: boolean,
  facets: readonly string[],
): Promise<Counts> {
  const must_not = { term: { status: 'Rejected' } };
  const body = isByDate
    ? { query: { bool: { filter: query, must_not } }, sort: [{ published: 'desc' }] }
    : { query: { bool: { must: query, must_not } } };
  return search(url, 'cves', { ...body, size: 20 }, facets);
}

export function sightingCounts(url: string, confidence: string, since: string): Promise<Counts> {
  const filter = [
    { terms: { audience: ANALYSTS_AUDIENCES } },
    { term: { confidence } },
    { range: { firstSeen: { gte: since } } },
  ];
  return search(url, 'sightings', { query: { bool: { filter } }, size: 0 }, ['country', 'sector']);
}

export function iocs(url: string, values: readonly string[]): Promise<Counts> {
  const filter = [{ terms: { audience: ANALYSTS_AUDIENCES } }, { terms: { value: values } }];
  return search(url, 'iocs', { query: { bool: { filter } }, size: values.length });
}
