import { expect, it } from 'vitest';
import { findCountry } from '.';

it('describes a country', () => {
  expect(findCountry('ru')).toEqual({
    commonName: 'Russia',
    officialName: 'Russian Federation',
    alpha2: 'RU',
    alpha3: 'RUS',
    numeric: '643',
    region: 'Europe',
    subRegion: 'Eastern Europe',
  });
});

it.each([
  ['Iran (Islamic Republic of)', 'IR'],
  ["Korea (Democratic People's Republic of)", 'KP'],
  ['Korea (Republic of)', 'KR'],
  ['turkiye', 'TR'],
  [' The Philippines', 'PH'],
  ['Dem. Rep. Congo', 'CD'],
  ['Congo', 'CG'],
  ['Solomon Is.', 'SB'],
  ['U.S.', 'US'],
  ['AND', 'AD'],
  ['IS', 'IS'],
  ['36', 'AU'],
])('finds %s', (name, alpha2) => {
  expect(findCountry(name)?.alpha2).toBe(alpha2);
});

it.each(['', 'Korea', 'Europe', 'Unknown', 'the'])('finds no country for "%s"', (name) => {
  expect(findCountry(name)).toBeNull();
});
