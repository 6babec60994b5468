import { describe, expect, it } from 'vitest';
import type { ListKind } from './lists';
import { initialListState, refineList, sortOf, toggleFilter, type ListState } from './listState';
import { listPath, readListState } from './listUrl';

function read(kind: ListKind, address: string): ListState {
  const pairs = (address.split('?')[1] ?? '').split('&').map((pair) => {
    const [name = '', value = ''] = pair.split('=').map(decodeURIComponent);
    return [name, value] as const;
  });
  return readListState(kind, pairs);
}

describe("a list's address", () => {
  it('leaves the defaults out', () => {
    expect(listPath('reports')).toBe('/documents');
    expect(read('sightings', '/sightings')).toEqual(initialListState('sightings'));
  });

  it.each(['http://a.example/x/y?z=1&w=2#f', 'C++ AND NOT "100% דוח"', 'ioc:2001:db8::1'])(
    'holds all of a search for %s',
    (term) => {
      const state: ListState = {
        kind: 'reports',
        term,
        filters: [
          { key: 'actor', value: 'amber-heron', label: 'Amber | Heron' },
          { key: 'tag', value: 'a:b|c&d' },
        ],
        dates: { from: '2026-03-01', to: null },
        sort: 'oldest',
        page: 3,
        size: 50,
        display: 'table',
      };
      expect(listPath('reports', state)).not.toContain('#');
      expect(read('reports', listPath('reports', state))).toEqual(state);
    },
  );

  it('survives half of a surrogate pair', () => {
    expect(read('reports', listPath('reports', { term: 'a\ud800😀' })).term).toBe('a\ufffd😀');
  });

  it.each([
    'page=0',
    'page=-2',
    'page=1.5',
    'page=99999999999',
    'size=11',
    'sort=priority',
    'view=grid',
    'date=SOON',
    'from=2026-02-30',
    'to=01/03/2026',
    'filter=sector',
    'filter=sector:',
    'filter=colour:red',
    'filter=title:x',
    'filter=date:soon',
  ])('takes the default for %s', (query) => {
    expect(read('reports', `?${query}`)).toEqual(initialListState('reports'));
  });

  it('keeps what is good beside what is bad', () => {
    const state = read('cves', '?filter=kev:maybe&filter=cvss_score:[7 TO 9]&size=x&page=2');
    expect(state).toMatchObject({ filters: [{ key: 'cvss_score', value: '[7 TO 9]' }], page: 2 });
  });

  it('puts a reversed range in order, and a repeated filter once', () => {
    const state = read('actors', '?from=2026-05-01&to=2026-01-01&filter=type:A&filter=Type:a');
    expect(state.dates).toEqual({ from: '2026-01-01', to: '2026-05-01' });
    expect(state.filters).toEqual([{ key: 'type', value: 'A' }]);
  });
});

describe("a list's state", () => {
  const actors = initialListState('actors');

  it('sorts by its default until there is a term, then by relevance unless a sort was chosen', () => {
    expect(sortOf(actors).id).toBe('priority');
    expect(sortOf({ ...actors, term: '*' }).id).toBe('priority');
    expect(sortOf({ ...actors, term: 'heron' }).id).toBe('relevance');
    expect(sortOf({ ...actors, term: 'heron', sort: 'priority' }).id).toBe('priority');
  });

  it('goes back to the first page when the size changes', () => {
    expect(refineList({ ...actors, page: 4 }, { size: 25 })).toMatchObject({ page: 1, size: 25 });
  });

  it('removes a filter that is applied again', () => {
    const filtered = toggleFilter(actors, { key: 'sector', value: 'Énergie' });
    expect(filtered.filters).toHaveLength(1);
    expect(toggleFilter(filtered, { key: 'sector', value: 'energie' }).filters).toEqual([]);
  });

  it('replaces an "on or after" filter', () => {
    const since = (value: string) => ({ key: 'first_seen_from', value });
    const first = toggleFilter(initialListState('sightings'), since('2026-01-01'));
    expect(toggleFilter(first, since('2026-02-01')).filters).toEqual([since('2026-02-01')]);
  });
});
