import { describe, expect, it } from 'vitest';
import { initialListState, readListState, refineList, type ListState } from '../search';
import { draftProblems } from './checkDraft';
import { SYSTEM_SEARCHES, type SavedSearch } from './savedSearch';
import {
  activeSavedSearch,
  canSaveSearch,
  savedSearchPath,
  savedSearchRedirect,
} from './selection';

const [all] = SYSTEM_SEARCHES.reports;
const energy: SavedSearch = {
  ...all,
  id: 'one',
  name: 'Energy',
  term: 'loader OR wiper',
  filters: [{ key: 'sector', value: 'Energy' }],
  dates: { from: '2026-01-01', to: null },
  isSystem: false,
};
const searches = [all, energy];
const initial = initialListState('reports');

function stateAt(path: string): ListState {
  const pairs = (path.split('?')[1] ?? '').split('&').map((pair) => pair.split('='));
  return readListState(
    'reports',
    pairs.map(([name = '', value = '']) => [name, decodeURIComponent(value)] as const),
  );
}
const selected = stateAt(savedSearchPath(energy, { size: 25, display: 'table' }));

describe('selecting', () => {
  it('starts on the default, with nothing to save', () => {
    expect(activeSavedSearch(initial, searches)).toBe(all);
    expect(canSaveSearch(initial, searches)).toBe(false);
  });

  it('applies the values, keeps the page size and disables saving', () => {
    const { term, filters, dates } = energy;
    expect(selected).toMatchObject({ term, filters, dates, size: 25, savedSearchId: 'one' });
    expect(activeSavedSearch(selected, searches)).toBe(energy);
    expect(canSaveSearch(selected, searches)).toBe(false);
    expect(canSaveSearch(selected)).toBe(false);
  });

  it.each([{ term: 'other' }, { filters: [] }, { dates: 'THIS_YEAR' as const }])(
    'ends with the change %o',
    (change) => {
      const next = refineList(selected, change);
      expect(next.savedSearchId).toBeUndefined();
      expect(canSaveSearch(next, searches)).toBe(true);
    },
  );

  it('outlasts a change of order', () => {
    expect(activeSavedSearch(refineList(selected, { sort: 'oldest' }), searches)).toBe(energy);
  });

  it('does not count when the address has other values beside the id', () => {
    const edited = { ...selected, term: 'edited' };
    expect(activeSavedSearch(edited, searches)).toBeUndefined();
    expect(savedSearchRedirect(edited, searches)).toBeNull();
  });

  it('fills in an address that has only the id', () => {
    const redirect = savedSearchRedirect({ ...initial, savedSearchId: 'one' }, searches);
    expect(redirect).toEqual({ path: savedSearchPath(energy, initial), isMissing: false });
  });

  it('falls back to the default when the search is missing', () => {
    expect(savedSearchRedirect(selected, [all])).toEqual({
      path: '/documents?size=25&view=table',
      isMissing: true,
    });
  });
});

describe('a draft', () => {
  it.each([
    [' ', 'required'],
    ['x'.repeat(101), 'tooLong'],
    [' ENERGY ', 'taken'],
    ['all  reports', 'taken'],
    ['🔥'.repeat(100), undefined],
  ])('named "%s" has the problem %s', (name, problem) => {
    expect(draftProblems({ ...energy, name }, searches)?.name).toBe(problem);
  });

  it.each([
    [' ', 'required'],
    ['x', 'tooShort'],
    ['(loader', 'unclosedBracket'],
    ['*', undefined],
  ])('with the term "%s" has the problem %s', (term, code) => {
    expect(draftProblems({ ...energy, name: 'New', term }, searches)?.term?.code).toBe(code);
  });
});
