import { describe, expect, it } from 'vitest';
import { abilityFor, rulesFor } from '../access';
import { readRecentSearches, rememberSearch } from './recentSearches';
import { permittedScopes, readTerm, scopeAt, searchLocation } from './scopes';

describe('scopes', () => {
  it('offers only what the subscription includes', () => {
    const switches = { dossiers: false, sightings: true, cves: false, feed: false };
    expect(permittedScopes(abilityFor('CNTNT', rulesFor('CNTNT'), switches))).toEqual([
      'all',
      'reports',
      'myReports',
      'sightings',
      'iocs',
      'aiSearch',
    ]);
  });

  it.each([
    ['/documents/', 'reports'],
    ['/my-reports/actor/x', 'myReports'],
    ['/actor/x', 'actors'],
    ['/sigs_checker', 'iocs'],
    ['/help/cves', 'all'],
  ])('at %s is %s', (path, scope) => expect(scopeAt(path)).toBe(scope));

  it('puts one indicator in the URL, and a list in the history entry', () => {
    expect(searchLocation({ scope: 'iocs', term: 'a.example' }).path).toBe(
      '/sigs_checker?q=a.example',
    );
    const { path, state } = searchLocation({ scope: 'iocs', term: 'a.example b.example' });
    expect(path).toBe('/sigs_checker');
    expect(readTerm([], state)).toBe('a.example b.example');
    expect(readTerm([], { term: 5 })).toBe('');
  });
});

describe('recent searches', () => {
  const [first, second] = [
    { scope: 'all', term: 'heron' },
    { scope: 'cves', term: 'heron' },
  ] as const;

  it('moves a repeated search to the front', () => {
    expect(rememberSearch([second, first], first)).toEqual([first, second]);
  });

  it('keeps no question and no pasted list', () => {
    expect(rememberSearch([], { scope: 'aiSearch', term: 'who?' })).toEqual([]);
    expect(rememberSearch([], { scope: 'iocs', term: 'a.example b.example' })).toEqual([]);
  });

  it('reads what is left of damaged storage', () => {
    expect(readRecentSearches('{')).toEqual([]);
    expect(readRecentSearches(JSON.stringify([null, { scope: 'x', term: 'y' }, first]))).toEqual([
      first,
    ]);
  });
});
