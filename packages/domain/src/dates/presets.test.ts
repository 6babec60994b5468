import { expect, it } from 'vitest';
import { presetInterval } from './presets';

it.each([
  ['THIS_YEAR', '2026-01-01'],
  ['LAST_YEAR', '2025-05-31'],
  ['LAST_6_MONTHS', '2025-11-30'],
  ['LAST_3_MONTHS', '2026-02-28'],
  ['LAST_30_DAYS', '2026-05-01'],
  ['LAST_7_DAYS', '2026-05-24'],
])('on 31 May 2026, %s starts on %s', (preset, day) => {
  const { min } = presetInterval(preset, new Date('2026-05-31T23:30:00Z'));
  expect(new Date(min).toISOString()).toBe(`${day}T00:00:00.000Z`);
});
