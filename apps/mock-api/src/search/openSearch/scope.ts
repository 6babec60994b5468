import type { Collection, Condition, SearchRequest } from '../engine';
import { startDeadline } from '../timeLimit';
import { all, clauseOf, queryOf, term, type Clause } from './clauses';
import type { OpenSearchClient } from './client';
import { hitsOf, runSearch, type Answer, type Hit } from './searchCall';

/**
 * Lucene takes 1,024 clauses in a query. One of ours has three shares: what is visible, what is
 * sought, and the ranking.
 */
export const MOST_CLAUSES = 300;
/** Each call to OpenSearch has its own limit. This one is for a search that needs many calls. */
const WHOLE_LIMIT_MS = 60_000;

export function sizeOf(clause: Clause): number {
  return 'children' in clause ? clause.children.reduce((sum, one) => sum + sizeOf(one), 1) : 1;
}

/** Neighbouring items, as many together as the limit on clauses allows. */
export function groupsOf<Item>(items: readonly Item[], size: (item: Item) => number): Item[][] {
  const groups: Item[][] = [];
  let room = 0;
  for (const item of items) {
    if (size(item) > room) {
      groups.push([]);
      room = MOST_CLAUSES;
    }
    groups.at(-1)?.push(item);
    room -= size(item);
  }
  return groups;
}

export const idOf = ({ sort }: Hit): number => Number(sort.at(-1));
export const BY_ID = { id: 'asc' };

/** The records that one search may look at. Every call that it makes is confined to them. */
export class Scope {
  private readonly checkDeadline = startDeadline(WHOLE_LIMIT_MS);
  private visible: Clause;

  private constructor(
    private readonly client: OpenSearchClient,
    readonly collection: Collection,
  ) {
    this.visible = term('collection', [collection]);
  }

  static async of(client: OpenSearchClient, request: SearchRequest): Promise<Scope> {
    const scope = new Scope(client, request.collection);
    const within = request.within ? [term('id', [...request.within])] : [];
    scope.visible = all([scope.visible, ...within, await scope.clauseOf(request.visible)]);
    return scope;
  }

  clauseOf(condition: Condition): Promise<Clause> {
    return this.fitted(clauseOf(this.collection, condition));
  }

  /** The same records in few enough clauses: where there are too many, groups give way to their ids. */
  async fitted(clause: Clause): Promise<Clause> {
    if (!('children' in clause) || sizeOf(clause) <= MOST_CLAUSES) return clause;
    const children: Clause[] = [];
    for (const child of clause.children) children.push(await this.fitted(child));
    const smaller = { ...clause, children };
    if (sizeOf(smaller) <= MOST_CLAUSES) return smaller;
    const lists: Clause[] = [];
    for (const group of groupsOf(children, sizeOf)) {
      const kind = clause.kind === 'all' ? 'all' : 'any';
      const { hits } = await this.hits({ kind, children: group }, [], Infinity);
      lists.push(term('id', hits.map(idOf)));
    }
    return this.fitted({ ...clause, children: lists });
  }

  search<Aggregations = undefined>(clause: Clause, body: object): Promise<Answer<Aggregations>> {
    this.checkDeadline();
    return runSearch(this.client, { query: this.queryOf(clause), size: 0, ...body });
  }

  /** In the order of `sort`, then by id. Each of `scoring` adds to the score. */
  hits(
    clause: Clause,
    sort: readonly object[],
    count: number,
    scoring?: readonly object[],
  ): Promise<{ total: number; hits: Hit[] }> {
    this.checkDeadline();
    const search = { query: this.queryOf(clause, scoring), sort: [...sort, BY_ID] };
    return hitsOf(this.client, search, count);
  }

  private queryOf(clause: Clause, should: readonly object[] = []): object {
    return { bool: { filter: [this.visible, clause].map(queryOf), should } };
  }
}
