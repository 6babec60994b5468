import type Sqlite from 'better-sqlite3';
import { statementCache } from '../../database/sqlite';
import type { Collection, Order, SearchEngine, SearchRequest, SearchResult } from '../engine';
import { LAYOUTS } from '../layouts';
import { startDeadline } from '../timeLimit';
import type { Bitset } from './bitset';
import { ColumnStore } from './columnStore';
import { Evaluation } from './evaluation';
import { firstInOrder, type SortKey } from './firstInOrder';
import { FullText } from './fullText';
import { openIndexFile, TIE_BREAK } from './indexFile';
import { scoresOf } from './relevance';

function sortKeys(
  order: Exclude<Order, { kind: 'any' }>,
  matches: Bitset,
  visible: Bitset,
  evaluation: Evaluation,
): [SortKey, ...SortKey[]] {
  const by = (field: string, isAscending: boolean): SortKey => ({
    values: evaluation.columns.numbers(field),
    isAscending,
  });
  if (order.kind === 'field') {
    return [by(order.field, order.isAscending), by(TIE_BREAK, order.isAscending)];
  }
  const values = scoresOf(matches, visible, order, evaluation);
  return [{ values, isAscending: false }, by(order.thenBy, false), by(TIE_BREAK, false)];
}

/** FTS5 finds text. Everything else is done on columns in memory. It blocks its thread. */
export class SqliteEngine implements SearchEngine {
  private readonly database: Sqlite.Database;
  private readonly sql: (sql: string) => Sqlite.Statement;
  private stores = new Map<Collection, ColumnStore>();
  private indexId: unknown;

  constructor(
    file: string,
    private readonly timeLimitMs?: number,
  ) {
    this.database = openIndexFile(file);
    this.database.pragma('mmap_size = 2147483648');
    this.sql = statementCache(this.database);
  }

  async search(request: SearchRequest): Promise<SearchResult> {
    return this.database.transaction(() => this.run(request))();
  }

  async close(): Promise<void> {
    this.database.close();
  }

  private run(request: SearchRequest): SearchResult {
    const { within } = request;
    const evaluation = this.evaluationOf(request.collection, within?.[0] ?? 0);
    const readable = evaluation.recordsMeeting(request.visible);
    const visible = readable.and(
      within ? evaluation.recordsAmong(within) : evaluation.columns.live,
    );
    const unfiltered = visible.and(evaluation.recordsMeeting(request.query));
    const filters = Object.entries(request.filters ?? {}).map(
      ([name, condition]) => [name, evaluation.recordsMeeting(condition)] as const,
    );
    const filtered = (ignored?: string): Bitset =>
      filters.reduce(
        (rest, [name, kept]) => (name === ignored ? rest : rest.and(kept)),
        unfiltered,
      );

    const matches = filtered();
    const total = matches.count();
    const facets = (request.facets ?? []).map(({ field, ignoredFilter, limit, matching }) =>
      evaluation.columns
        .keywords(field)
        .count(
          request.filters?.[ignoredFilter ?? ''] ? filtered(ignoredFilter) : matches,
          limit,
          matching,
        ),
    );
    const { page } = request;
    if (!page || page.offset >= total) return { total, ids: [], facets };
    if (page.order.kind === 'any') {
      return {
        total,
        ids: Array.from(matches.toArray().subarray(page.offset, page.offset + page.size)),
        facets,
      };
    }
    const keys = sortKeys(page.order, matches, visible, evaluation);
    const ids = firstInOrder(matches, keys, page.offset + page.size).slice(page.offset);
    return { total, ids, facets };
  }

  private evaluationOf(collection: Collection, fromId: number): Evaluation {
    const indexId = this.sql('select id from about').pluck().get();
    if (indexId !== this.indexId) [this.indexId, this.stores] = [indexId, new Map()];
    const columns = this.stores.get(collection) ?? new ColumnStore(this.sql, collection);
    this.stores.set(collection, columns);
    columns.refresh();

    const checkDeadline = startDeadline(this.timeLimitMs);
    const fullText = new FullText(this.sql, collection, columns, fromId, checkDeadline);
    return new Evaluation(LAYOUTS[collection], columns, fullText, fromId);
  }
}
