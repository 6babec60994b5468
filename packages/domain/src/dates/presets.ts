import type { Interval } from './period';

export const DATE_PRESETS = [
  'ALL_TIME',
  'THIS_YEAR',
  'LAST_YEAR',
  'LAST_6_MONTHS',
  'LAST_3_MONTHS',
  'LAST_30_DAYS',
  'LAST_7_DAYS',
] as const;
export type DatePreset = (typeof DATE_PRESETS)[number];

/** From the start of the preset's first day in UTC, with no end. Null for all time. */
export function presetInterval(preset: DatePreset, now: Date): Interval | null {
  const [year, month, day] = [now.getUTCFullYear(), now.getUTCMonth(), now.getUTCDate()];
  // Three months before 31 May is the last day of February, not a day in March.
  const monthsAgo = (count: number): number =>
    Math.min(Date.UTC(year, month - count, day), Date.UTC(year, month - count + 1, 0));
  const starts: Record<DatePreset, number | null> = {
    ALL_TIME: null,
    THIS_YEAR: Date.UTC(year, 0, 1),
    LAST_YEAR: monthsAgo(12),
    LAST_6_MONTHS: monthsAgo(6),
    LAST_3_MONTHS: monthsAgo(3),
    LAST_30_DAYS: Date.UTC(year, month, day - 30),
    LAST_7_DAYS: Date.UTC(year, month, day - 7),
  };
  const min = starts[preset];
  return min === null ? null : { min, max: Infinity };
}
