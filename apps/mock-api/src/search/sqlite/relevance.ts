import { dampingOf, FREQUENCY_WHEN_NAMED, namingFields, rarityOf, soleWordOf } from '../bm25';
import type { Condition, Order } from '../engine';
import type { Bitset } from './bitset';
import type { Evaluation } from './evaluation';
import { FREQUENCIES } from './fullTextTokens';
import { LENGTH, PROMINENCE } from './indexFile';

/** The records in which a condition counts more than once, and how often. */
function frequentIn(condition: Condition, { layout, fullText }: Evaluation): [Bitset, number][] {
  if (condition.kind !== 'text') return [];
  const { query, fields } = condition;
  const word = soleWordOf(query);
  if (word !== undefined) {
    return FREQUENCIES.map((frequency) => [fullText.withFrequency(word, frequency), frequency]);
  }
  return [[fullText.find(namingFields(fields, layout), query), FREQUENCY_WHEN_NAMED]];
}

/** Kept between searches, since even a rare term would otherwise claim a number for every record. */
let sharedScores = new Float64Array(0);

function clear(ids: Uint32Array, scores: Float64Array): void {
  for (let index = 0; index < ids.length; index++) scores[ids[index] ?? 0] = 0;
}

interface Scoring {
  readonly scores: Float64Array;
  readonly lengths: Float64Array;
  readonly prominence: Float64Array;
  readonly typicalWords: number;
}

function addGains(ids: Uint32Array, worth: number, frequency: number, scoring: Scoring): void {
  const { scores, lengths, prominence, typicalWords } = scoring;
  for (let index = 0; index < ids.length; index++) {
    const id = ids[index] ?? 0;
    const damping = dampingOf(lengths[id] ?? 0, typicalWords);
    const gain = (worth * frequency * (prominence[id] ?? 1)) / (frequency + damping);
    scores[id] = (scores[id] ?? 0) + gain;
  }
}

/**
 * BM25 by record id, with a term's rarity measured among the visible records alone. Only the
 * matches' scores mean anything, and only until the next call.
 */
export function scoresOf(
  matches: Bitset,
  visible: Bitset,
  { signals }: Extract<Order, { kind: 'relevance' }>,
  evaluation: Evaluation,
): Float64Array {
  const lengths = evaluation.columns.numbers(LENGTH);
  if (sharedScores.length < lengths.length) sharedScores = new Float64Array(lengths.length);
  const scores = sharedScores;
  if (matches.count() > matches.capacity / 32) scores.fill(0, 0, matches.capacity);
  else matches.inBlocks((ids) => clear(ids, scores));
  const prominence = evaluation.columns.numbers(PROMINENCE);
  const scoring = {
    scores,
    lengths,
    prominence,
    typicalWords: evaluation.layout.length.typicalWords,
  };
  const visibleCount = visible.count();

  for (const { condition, weight } of signals) {
    const holders = evaluation.recordsMeeting(condition).and(visible);
    const rarity = rarityOf(holders.count(), visibleCount);
    const add = (records: Bitset, frequency: number): void =>
      records.inBlocks((ids) => addGains(ids, weight * rarity, frequency, scoring));
    let rest = holders.and(matches);
    if (rest.isEmpty()) continue;
    for (const [records, frequency] of frequentIn(condition, evaluation)) {
      if (records.isEmpty()) continue;
      add(rest.and(records), frequency);
      rest = rest.without(records);
    }
    add(rest, 1);
  }
  return scores;
}
