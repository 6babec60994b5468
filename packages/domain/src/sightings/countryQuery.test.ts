import { describe, expect, it } from 'vitest';
import { selectedCountries, toggleCountry } from './countryQuery';

describe('selecting countries', () => {
  it.each([
    ['*', 'Peru', 'org_country:Peru'],
    ['org_country:Peru', 'New Zealand', 'org_country:Peru OR org_country:"New Zealand"'],
    ['a1 OR b1', 'Peru', '(a1 OR b1) AND org_country:Peru'],
    ['a1 org_country:Peru', 'Chad', 'a1 AND (org_country:Peru OR org_country:Chad)'],
    ['a1 AND org_country:(peru OR Chad)', 'Peru', 'a1 AND org_country:Chad'],
    ['org_country:Peru', 'Peru', ''],
    ['"open', 'Peru', '"open'],
  ])('turns %s with %s into %s', (term, country, expected) => {
    expect(toggleCountry(term, country)).toBe(expected);
  });

  it('counts neither an excluded country nor one among other alternatives', () => {
    expect(selectedCountries('NOT org_country:Peru')).toEqual([]);
    expect(selectedCountries('org_country:Peru OR a1')).toEqual([]);
    expect(selectedCountries('a1 (org_country:Peru OR org_country:Chad)')).toEqual([
      'Peru',
      'Chad',
    ]);
  });
});
