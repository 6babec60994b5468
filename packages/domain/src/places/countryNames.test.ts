import codes from 'i18n-iso-countries/codes.json' with { type: 'json' };
import { expect, it } from 'vitest';
import { findCountry } from './countries';
import { countryNameIn } from './countryNames';

it('names every country that Farwatch knows in another language', () => {
  const japanese = new Intl.DisplayNames('ja', { type: 'region' });
  const missed = codes
    .map(([code]) => [code, findCountry(code)!.commonName])
    .filter(([code, name]) => countryNameIn('ja-JP', name) !== japanese.of(code));
  expect(Object.fromEntries(missed)).toEqual({});
});

it.each([
  ['de-DE', 'South Korea', 'Südkorea'],
  ['de-DE', 'Karsovia', 'Karsovia'],
  ['de-DE', '中国', '中国'],
  ['en-US', 'Hong Kong', 'Hong Kong'],
])('in %s writes %s as %s', (locale, name, expected) => {
  expect(countryNameIn(locale, name)).toBe(expected);
});
