import type { Condition, Order } from '../engine';
import type { Bitset } from './bitset';
import type { Evaluation } from './evaluation';
import { FREQUENCIES } from './fullTextTokens';
import { LENGTH, PROMINENCE } from './indexFile';

// BM25's two constants. Saturation is higher than usual because a title counts as many occurrences.
const SATURATION = 3;
const LENGTH_EFFECT = 0.5;
/** A field of at least this weight names the record. */
const NAMING_WEIGHT = 4;
const FREQUENCY_WHEN_NAMED = 16;

/** The records in which a condition counts more than once, and how often. */
function frequentIn(condition: Condition, { layout, fullText }: Evaluation): [Bitset, number][] {
  if (condition.kind !== 'text') return [];
  const { query, fields } = condition;
  const [word, ...others] =
    query.kind === 'words' && query.compounds.length === 0 ? query.words : [];
  if (word !== undefined && others.length === 0) {
    return FREQUENCIES.map((frequency) => [fullText.withFrequency(word, frequency), frequency]);
  }
  const naming = fields.filter((field) => (layout.text[field] ?? 0) >= NAMING_WEIGHT);
  return [[fullText.find(naming, query), FREQUENCY_WHEN_NAMED]];
}

/** BM25 by record id, with a term's rarity measured among the visible records alone. */
export function scoresOf(
  matches: Bitset,
  visible: Bitset,
  { signals }: Extract<Order, { kind: 'relevance' }>,
  evaluation: Evaluation,
): Float64Array {
  const scores = new Float64Array(matches.capacity);
  const lengths = evaluation.columns.numbers(LENGTH);
  const prominence = evaluation.columns.numbers(PROMINENCE);
  const { typicalWords } = evaluation.layout.length;
  const visibleCount = visible.count();

  for (const { condition, weight } of signals) {
    const holders = evaluation.recordsMeeting(condition).and(visible);
    const holderCount = holders.count();
    const rarity = Math.log(1 + (visibleCount - holderCount + 0.5) / (holderCount + 0.5));
    const add = (records: Bitset, frequency: number): void => {
      for (const id of records.toArray()) {
        const length = Math.sqrt((lengths[id] ?? 0) / typicalWords);
        const damping = SATURATION * (1 - LENGTH_EFFECT + LENGTH_EFFECT * length);
        const gain = (weight * rarity * frequency * (prominence[id] ?? 1)) / (frequency + damping);
        scores[id] = (scores[id] ?? 0) + gain;
      }
    };
    let rest = holders.and(matches);
    if (rest.count() === 0) continue;
    for (const [records, frequency] of frequentIn(condition, evaluation)) {
      add(rest.and(records), frequency);
      rest = rest.without(records);
    }
    add(rest, 1);
  }
  return scores;
}
