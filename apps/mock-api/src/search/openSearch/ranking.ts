import { FREQUENCY_WHEN_NAMED, namingFields, rarityOf, soleWordOf } from '../bm25';
import type { Condition, Order } from '../engine';
import { LAYOUTS } from '../layouts';
import { FREQUENCIES, frequencyToken } from '../sqlite/fullTextTokens';
import { all, queryOf, term, type Clause } from './clauses';
import { numberField } from './mapping';
import { groupsOf, idOf, sizeOf, type Scope } from './scope';
import { bounded } from './tokens';

// OpenSearch's own BM25 takes its statistics from the whole index, hidden reports included. Here
// the score that reaches the script is the word's frequency, and its rarity is counted beforehand.
const GAIN = "params.weight * _score * doc['prominence'].value / (_score + doc['damping'].value)";
const BY_SCORE = { _score: 'desc' };

interface Signal {
  readonly clause: Clause;
  /** The records in which it counts more than once, and how often. */
  readonly frequent: readonly (readonly [Clause, number])[];
  readonly weight: number;
}

export interface Ranked {
  readonly total: number;
  readonly ids: readonly number[];
}

async function frequentIn(scope: Scope, condition: Condition): Promise<Signal['frequent']> {
  if (condition.kind !== 'text') return [];
  const word = soleWordOf(condition.query);
  if (word !== undefined) {
    const holding = (times: number): Clause =>
      term('frequency', [bounded(frequencyToken(times, word))]);
    return FREQUENCIES.map((times) => [holding(times), times]);
  }
  const fields = namingFields(condition.fields, LAYOUTS[scope.collection]);
  return [[await scope.clauseOf({ ...condition, fields }), FREQUENCY_WHEN_NAMED]];
}

const clausesIn = ({ clause, frequent }: Signal): number =>
  frequent.reduce((sum, [one]) => sum + sizeOf(one), sizeOf(clause));

/** Multiplies each weight by the signal's rarity among the visible records. */
async function weighed(scope: Scope, signals: readonly Signal[]): Promise<Signal[]> {
  const filters = signals.map(({ clause }) => queryOf(clause));
  const { total, aggregations } = await scope.search<{
    holders: { buckets: { doc_count: number }[] };
  }>(all([]), { aggs: { holders: { filters: { filters } } } });
  return signals.map((signal, index) => ({
    ...signal,
    weight: signal.weight * rarityOf(aggregations.holders.buckets[index]?.doc_count ?? 0, total),
  }));
}

function scoringOf({ clause, frequent, weight }: Signal): object {
  const worth = (filter: Clause, boost: number): object => ({
    constant_score: { filter: queryOf(filter), boost },
  });
  const should = frequent.map(([records, times]) => worth(records, times - 1));
  const query = { bool: { must: worth(clause, 1), should } };
  return { script_score: { query, script: { source: GAIN, params: { weight } } } };
}

export function byField(scope: Scope, field: string, isAscending: boolean): object[] {
  const order = isAscending ? 'asc' : 'desc';
  return [
    { [numberField(scope.collection, field)]: { order, missing: '_last' } },
    { tie_break: order },
  ];
}

/** The first `count` matches by BM25, as the embedded engine has it but for rounding to 32 bits. */
export async function ranked(
  scope: Scope,
  matches: Clause,
  order: Extract<Order, { kind: 'relevance' }>,
  count: number,
): Promise<Ranked> {
  const signals: Signal[] = [];
  for (const { condition, weight } of order.signals) {
    const frequent = await frequentIn(scope, condition);
    signals.push({ clause: await scope.clauseOf(condition), frequent, weight });
  }
  const groups: object[][] = [];
  for (const group of groupsOf(signals, clausesIn)) {
    // The rarity of a lone signal multiplies all scores alike.
    groups.push((signals.length > 1 ? await weighed(scope, group) : group).map(scoringOf));
  }
  const thenBy = byField(scope, order.thenBy, false);
  if (groups.length <= 1) {
    const { total, hits } = await scope.hits(matches, [BY_SCORE, ...thenBy], count, groups[0]);
    return { total, ids: hits.map(idOf) };
  }

  // Too many signals for one query: each group scores every match, and the scores are added here.
  const { total, hits } = await scope.hits(matches, thenBy, Infinity);
  const scores = new Map<number, number>();
  const scoreOf = (id: number): number => scores.get(id) ?? 0;
  for (const group of groups) {
    for (const hit of (await scope.hits(matches, [BY_SCORE], Infinity, group)).hits)
      scores.set(idOf(hit), scoreOf(idOf(hit)) + Number(hit.sort[0]));
  }
  const ids = hits.map(idOf).sort((a, b) => scoreOf(b) - scoreOf(a));
  return { total, ids: ids.slice(0, count) };
}
