import { setImmediate as letOthersRun } from 'node:timers/promises';
import { refang, textQueryOf } from '@farwatch/domain';
import { sql, type RawBuilder } from 'kysely';
import type { Context } from '../../http/context';
import { anyOf, type Condition } from '../../search/engine';
import { startDeadline } from '../../search/timeLimit';
import { readableInIndex, readableReports } from '../reports/visibility';
import { holdingSteps } from './holdingSteps';
import { readableHoldings, type Match } from './rows';

/** Beyond this many reports, naming them saves nothing over reading every indicator. */
const MOST_REPORTS_NAMED = 5000;
/** SQLite compares on the server's own thread, so other requests get a turn after this many. */
const COMPARISONS_AT_ONCE = 200_000;
/** Reading and sorting a row takes as long as this many comparisons. */
const MATCH_COST = 9;

interface PatternSearch {
  readonly patterns: readonly string[];
  /** Patterns that a value must not match. */
  readonly unlike: readonly string[];
  readonly leftOut: readonly string[];
  readonly most: number;
}

function like(pattern: string): RawBuilder<boolean> {
  const escaped = refang(pattern)
    .toLowerCase()
    .replace(/[\\%_]/g, '\\$&');
  return sql`lower(ioc.value) like ${escaped.replace(/\*+/g, '%').replaceAll('?', '_')} escape '\\'`;
}

/** Patterns reach readable reports only, or they could list what lies outside the subscription. */
export async function matchPatterns(
  context: Context,
  { patterns, unlike, leftOut, most }: PatternSearch,
): Promise<{ count: number; matches: Match[] }> {
  const { engine, viewer } = context;
  // The index says which reports can hold a match, so that most indicators are never read.
  const holders = await engine.search({
    collection: 'reports',
    visible: readableInIndex(viewer),
    query: anyOf(
      ...patterns.map((one): Condition => ({
        kind: 'text',
        fields: ['ioc'],
        query: textQueryOf(one, false),
      })),
    ),
    page: { order: { kind: 'any' }, offset: 0, size: MOST_REPORTS_NAMED },
  });
  if (holders.total === 0) return { count: 0, matches: [] };

  const checkDeadline = startDeadline();
  const reports = await readableReports(context)
    .select(['reports.id', 'ioc_count'])
    .where('ioc_count', '>', 0)
    .$if(holders.total <= MOST_REPORTS_NAMED, (query) =>
      query.where('reports.id', 'in', holders.ids),
    )
    .orderBy('published_at', 'desc')
    .orderBy('public_id')
    .execute();
  const matching = readableHoldings(context)
    .where((where) => where.or(patterns.map(like)))
    .$if(unlike.length > 0, (query) =>
      query.where((where) => where.not(where.or(unlike.map(like)))),
    )
    .$if(leftOut.length > 0, (query) => query.where('ioc.value', 'not in', [...new Set(leftOut)]))
    .select(sql<number>`count(*) over ()`.as('count'))
    .orderBy('published_at', 'desc')
    .orderBy('public_id')
    .orderBy('ioc.position');

  const stepSize = Math.ceil(COMPARISONS_AT_ONCE / (patterns.length + unlike.length + MATCH_COST));
  const [original, matches] = [patterns.join(' '), [] as Match[]];
  let count = 0;
  for (const { reportIds, positions } of holdingSteps(reports, stepSize)) {
    checkDeadline();
    let step = matching.where('reports.id', 'in', reportIds);
    if (positions) step = step.where('ioc.position', '>=', positions.from);
    if (positions?.before) step = step.where('ioc.position', '<', positions.before);
    const holdings = await step.limit(Math.max(1, most - matches.length)).execute();
    count += holdings[0]?.count ?? 0;
    for (const holding of holdings.slice(0, most - matches.length))
      matches.push({ original, reason: 'WILDCARD', holding });
    await letOthersRun();
  }
  return { count, matches };
}
