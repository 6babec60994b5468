import { expect, it } from 'vitest';
import { parseDate, parseDay } from './dates';

it.each([
  '2024-03-14',
  '2024/3/14',
  '20240314',
  '14.03.2024',
  '14/03/2024',
  '3/14/24',
  '14-Mar-24',
  '14 March 2024',
  'March 14th, 2024',
  'Thu, 14 Mar 2024',
  '1710374400',
  '1710374400000',
  '45365',
  '2024年3月14日',
  '2024. 03. 14.',
  ' 2024\u201303\u201314 ',
])('reads the day %s', (text) => expect(parseDate(text).iso).toBe('2024-03-14T00:00:00.000Z'));

it.each([
  '2024-03-14T15:30:00',
  '2024-03-14T15:30Z',
  '2024-03-14 15:30:00.0004 UTC',
  '2024-03-15T01:00:00+09:30',
  '2024-03-14T10:30:00-0500',
  '3/14/2024 3:30 PM',
  'Thu, 14 Mar 2024 15:30:00 GMT',
  '20240314T153000Z',
  'Thu Mar 14 16:30:00 CET 2024',
  '14.03.2024, 16:30 CET',
])('reads the time %s', (text) => expect(parseDate(text).iso).toBe('2024-03-14T15:30:00.000Z'));

it.each([
  '',
  'soon',
  '2023-02-29',
  '2024-13-01',
  '13/13/2024',
  '2024-03-14T25:00',
  '2024-03-14 10:00 XYZ',
  '5 Smarch 2024',
  '2024',
])('refuses %j', (text) =>
  expect(parseDate(text)).toEqual({ error: `"${text}" is not a date`, isAmbiguous: false }),
);

it('does not guess between day and month', () => {
  expect(parseDate('01/02/2024')).toMatchObject({
    error: expect.stringContaining('"01/02/2024"'),
    isAmbiguous: true,
  });
  expect(parseDate('01/02/2024', 'day first').iso).toMatch(/^2024-02-01/);
  expect(parseDate('01/02/2024', 'month first').iso).toMatch(/^2024-01-02/);
  expect(parseDate('02/02/2024').iso).toMatch(/^2024-02-02/);
});

it('does not guess between day and year', () => {
  expect(parseDate('24-03-14').error).toContain('the day or the year first');
  expect(parseDate('14-03-99').iso).toMatch(/^1999-03-14/);
});

it('keeps a day as it is written, whatever its zone', () => {
  expect(parseDay('2024-03-14T00:00:00+01:00').iso).toBe('2024-03-14T00:00:00.000Z');
  expect(parseDay('2024-03-14T25:00').error).toContain('is not a date');
});
