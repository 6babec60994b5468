import { compileTextQuery, type TextQuery } from '@farwatch/domain';
import type { FacetCount, FacetRequest } from '../engine';
import type { Clause } from './clauses';
import { keyField, LABEL_MARK, labelField } from './mapping';
import type { Scope } from './scope';
import { WINDOW } from './searchCall';
import { literal } from './tokens';

/** Asked for beyond a facet's limit, for rarer spellings and for values that do not match after all. */
const SPARE = 200;
/** Keeps thirty facets in one request under OpenSearch's limit of 65,535 buckets. */
const MOST_ASKED = 1000;

interface Bucket<Key = string> {
  readonly key: Key;
  readonly doc_count: number;
}

interface Terms {
  readonly sum_other_doc_count: number;
  readonly buckets: readonly Bucket[];
}

/** Lets through every value that the query matches, and few others. */
function candidatesOf(matching: TextQuery | undefined): string | undefined {
  if (!matching || matching.kind === 'any') return undefined;
  const pieces = matching.kind === 'words' ? matching.words : matching.pattern.split(/[*?]/);
  const piece = [...(pieces.find(Boolean) ?? '')].slice(0, 50).join('');
  const startsWord = /^[a-z0-9]/.test(pieces[0] ?? '');
  return `${startsWord ? '(.*[^a-z0-9])?' : '.*'}${literal(piece)}.*`;
}

const keyOf = (label: string): string => label.slice(0, label.indexOf(LABEL_MARK));
const commonestFirst = (a: Bucket, b: Bucket): number =>
  b.doc_count - a.doc_count || (a.key < b.key ? -1 : 1);

function totalsOf(labels: readonly Bucket[]): Bucket[] {
  const totals = new Map<string, number>();
  for (const { key, doc_count } of labels)
    totals.set(keyOf(key), (totals.get(keyOf(key)) ?? 0) + doc_count);
  return [...totals].map(([key, doc_count]) => ({ key, doc_count }));
}

/** Each value in its commonest spelling. One whose spelling is not among the labels is left out. */
function countsOf(
  keys: readonly Bucket[],
  labels: readonly Bucket[],
  { matching, limit }: FacetRequest,
): FacetCount[] {
  const find = matching && compileTextQuery(matching);
  const rarestFirst = labels.toSorted(commonestFirst).reverse();
  const spellings = new Map(rarestFirst.map(({ key }) => [keyOf(key), key]));
  return keys
    .filter(({ key }) => !find || find(key).length > 0)
    .sort(commonestFirst)
    .slice(0, limit)
    .flatMap(({ key, doc_count: count }) => {
      const value = spellings.get(key)?.slice(key.length + LABEL_MARK.length);
      return value === undefined ? [] : { value, count };
    });
}

async function everyLabel(scope: Scope, clause: Clause, field: string): Promise<Bucket[]> {
  type Page = { labels: { after_key?: object; buckets: Bucket<{ label: string }>[] } };
  const sources = [{ label: { terms: { field: labelField(scope.collection, field) } } }];
  const labels: Bucket[] = [];
  for (let after: object | undefined; ;) {
    const aggs = { labels: { composite: { size: WINDOW, sources, after } } };
    const { buckets, after_key } = (await scope.search<Page>(clause, { aggs })).aggregations.labels;
    labels.push(...buckets.map(({ key, doc_count }) => ({ key: key.label, doc_count })));
    if (buckets.length < WINDOW) return labels;
    after = after_key;
  }
}

/** Exact, since the index has one shard. Most facets are settled by the first request. */
export async function countFacets(
  scope: Scope,
  clause: Clause,
  facets: readonly FacetRequest[],
): Promise<FacetCount[][]> {
  const commonest = async (asked: readonly FacetRequest[], fieldOf: typeof keyField) => {
    const aggs = asked.map(({ field, limit, matching }, index): [number, object] => {
      const size = Math.min(limit + SPARE, MOST_ASKED);
      const include = candidatesOf(matching);
      return [index, { terms: { field: fieldOf(scope.collection, field), size, include } }];
    });
    const body = { aggs: Object.fromEntries(aggs), track_total_hits: false };
    const found = aggs.length > 0 ? await scope.search<Terms[]>(clause, body) : undefined;
    return new Map(asked.map((facet, index) => [facet, found?.aggregations[index]]));
  };
  const labels = await commonest(facets, labelField);
  const isCut = (facet: FacetRequest): boolean => labels.get(facet)?.sum_other_doc_count !== 0;
  const keys = await commonest(
    facets.filter((facet) => isCut(facet) && facet.limit <= MOST_ASKED),
    keyField,
  );

  const results: FacetCount[][] = [];
  for (const facet of facets) {
    const seen = labels.get(facet)?.buckets ?? [];
    const counts = countsOf(keys.get(facet)?.buckets ?? totalsOf(seen), seen, facet);
    const isSettled = !isCut(facet) || (keys.has(facet) && counts.length === facet.limit);
    const every = isSettled ? undefined : await everyLabel(scope, clause, facet.field);
    results.push(every ? countsOf(totalsOf(every), every, facet) : counts);
  }
  return results;
}
