import type { Filter } from '../search/filters';

export interface ScoreRange {
  readonly from: number;
  readonly to: number;
}

export type ScoreReading =
  | { readonly ok: true; readonly range: ScoreRange }
  | { readonly ok: false; readonly problem: 'characters' | 'range' };

const TOLERANCE = 0.2;
const tenth = (score: number): number => Math.round(score * 10) / 10;

/** The score, plus or minus 0.2, within 0 to 10. */
export function bandAround(score: number): ScoreRange {
  return {
    from: Math.max(0, tenth(score - TOLERANCE)),
    to: Math.min(10, tenth(score + TOLERANCE)),
  };
}

/** An end left empty is open. A decimal comma reads as a point. */
export function readScoreRange(start: string, end: string): ScoreReading {
  if (/[-+e]/i.test(start + end)) return { ok: false, problem: 'characters' };
  const read = (text: string, open: number): number => {
    const digits = text.trim().replace(',', '.');
    if (digits === '') return open;
    return /^[\d.]+$/.test(digits) ? Number(digits) : NaN;
  };
  const [from, to] = [read(start, 0), read(end, 10)];
  return from <= to && to <= 10
    ? { ok: true, range: { from: tenth(from), to: tenth(to) } }
    : { ok: false, problem: 'range' };
}

export function scoreFilter({ from, to }: ScoreRange): Filter {
  return { key: 'cvss_score', value: `[${from.toFixed(1)} TO ${to.toFixed(1)}]` };
}

/** The ends of a filter's value `[a TO b]`, with null for an open one. Null for any other value. */
export function boundsOf(value = ''): { from: string | null; to: string | null } | null {
  const [, from, to] = /^\[(\S+) TO (\S+)\]$/.exec(value) ?? [];
  return from && to ? { from: from === '*' ? null : from, to: to === '*' ? null : to } : null;
}
