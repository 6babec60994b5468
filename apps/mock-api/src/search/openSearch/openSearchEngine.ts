import { groupBy } from '../../database/batches';
import type {
  FacetCount,
  FacetRequest,
  SearchEngine,
  SearchRequest,
  SearchResult,
} from '../engine';
import { all, type Clause } from './clauses';
import type { OpenSearchClient } from './client';
import { countFacets } from './facets';
import { byField, ranked, type Ranked } from './ranking';
import { idOf, Scope } from './scope';

async function firstMatches(
  scope: Scope,
  matches: Clause,
  page: SearchRequest['page'],
): Promise<Ranked> {
  if (!page) return { total: (await scope.search(matches, {})).total, ids: [] };
  const { order, offset, size } = page;
  if (order.kind === 'relevance') return ranked(scope, matches, order, offset + size);
  const sort = order.kind === 'field' ? byField(scope, order.field, order.isAscending) : [];
  const { total, hits } = await scope.hits(matches, sort, offset + size);
  return { total, ids: hits.map(idOf) };
}

/** Gives the answers that the embedded engine gives. */
export class OpenSearchEngine implements SearchEngine {
  constructor(private readonly client: OpenSearchClient) {}

  async search(request: SearchRequest): Promise<SearchResult> {
    const { facets = [], page } = request;
    const scope = await Scope.of(this.client, request);
    const query = await scope.clauseOf(request.query);
    const filters = new Map<string | undefined, Clause>();
    for (const [name, condition] of Object.entries(request.filters ?? {}))
      filters.set(name, await scope.clauseOf(condition));
    const filtered = (ignored?: string): Promise<Clause> =>
      scope.fitted(
        all([query, ...[...filters].flatMap(([name, kept]) => (name === ignored ? [] : kept))]),
      );

    const matches = await filtered();
    const counts = new Map<FacetRequest, FacetCount[] | undefined>();
    const byIgnored = groupBy(facets, ({ ignoredFilter }) =>
      filters.has(ignoredFilter) ? ignoredFilter : undefined,
    );
    const [{ total, ids }] = await Promise.all([
      firstMatches(scope, matches, page),
      ...[...byIgnored].map(async ([ignored, group]) => {
        const found = await countFacets(scope, ignored ? await filtered(ignored) : matches, group);
        group.forEach((facet, index) => counts.set(facet, found[index]));
      }),
    ]);
    return {
      total,
      // A record that changes between two calls for a long list may come in both.
      ids: [...new Set(ids)].slice(page?.offset),
      facets: facets.map((facet) => counts.get(facet) ?? []),
    };
  }

  async close(): Promise<void> {}
}
