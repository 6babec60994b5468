import { periodOf, type Interval } from '../dates';
import type { SearchField } from './fields';
import type { Bound, QueryLeaf } from './tree';

// Finer than any score or probability, so that it turns `> 7` into `>= 7.000000001`.
const NUMBER_STEP = 1e-9;
const EVERYTHING: Interval = { min: -Infinity, max: Infinity };

function numberInterval(text: string): Interval | null {
  if (!/^-?(?:\d+(?:[.,]\d+)?|\.\d+)$/.test(text)) return null;
  const value = Number(text.replace(',', '.'));
  return { min: value, max: value };
}

/** What a leaf asks of a number or date field, or null when a value cannot be read. */
export function intervalOf(leaf: QueryLeaf, field: SearchField): Interval | null {
  const [read, step] = field.kind === 'number' ? [numberInterval, NUMBER_STEP] : [periodOf, 1];
  if (leaf.kind === 'term') {
    if (leaf.value === '*') return EVERYTHING;
    const interval = read(leaf.value);
    return interval && field.kind === 'since' ? { ...interval, max: Infinity } : interval;
  }
  const covered = (bound: Bound | null): Interval | null =>
    bound ? read(bound.value) : EVERYTHING;
  const [from, to] = [covered(leaf.from), covered(leaf.to)];
  if (!from || !to) return null;
  return {
    min: leaf.from?.isInclusive === false ? from.max + step : from.min,
    max: leaf.to?.isInclusive === false ? to.min - step : to.max,
  };
}

export function booleanOf(text: string): boolean | null {
  if (/^(?:true|yes)$/i.test(text)) return true;
  return /^(?:false|no)$/i.test(text) ? false : null;
}
