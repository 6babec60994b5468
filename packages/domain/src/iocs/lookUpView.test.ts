import { expect, it } from 'vitest';
import { narrowLookUp, readLookUpView, summariseLookUp, withLookUpView } from '.';
import { iocListOf } from '../search';

const match = (id, tags, isBenign = false) => ({
  report: { id },
  actors: tags.map((tag) => ({ tag })),
  isBenign,
});
const IOCS = [
  { value: 'unknown', status: 'UNKNOWN', matches: [] },
  { value: 'benign', status: 'BENIGN', matches: [match('r1', ['heron'], true)] },
  { value: 'once', status: 'MATCHED', matches: [match('r1', ['heron'])] },
  {
    value: 'thrice',
    status: 'MATCHED',
    matches: [match('r2', ['heron', 'stoat']), match('r1', ['heron']), match('r1', ['heron'])],
  },
];

it('counts an indicator once for each actor and report that calls it hostile', () => {
  expect(summariseLookUp(IOCS)).toEqual({
    totals: { MATCHED: 2, OUTSIDE_SUBSCRIPTION: 0, UNKNOWN: 1, BENIGN: 1, INVALID: 0 },
    actors: [
      { tag: 'heron', count: 2 },
      { tag: 'stoat', count: 1 },
    ],
    reports: [
      { id: 'r1', count: 2 },
      { id: 'r2', count: 1 },
    ],
  });
});

it('narrows to as many indicators as the summary counted', () => {
  const values = (view) => narrowLookUp(IOCS, view).map(({ value }) => value);
  expect(values({})).toEqual(['once', 'thrice', 'unknown', 'benign']);
  expect(values({ status: 'BENIGN' })).toEqual(['benign']);
  expect(values({ report: 'r1' })).toEqual(['once', 'thrice']);
  expect(narrowLookUp(IOCS, { actor: 'stoat' })).toMatchObject([
    { matches: [{ report: { id: 'r2' } }] },
  ]);
});

it('keeps the view in the address, and ignores nonsense there', () => {
  expect(withLookUpView('/x', { status: 'UNKNOWN', page: 2 }, { q: 'a' })).toBe(
    '/x?q=a&status=unknown&page=2',
  );
  const read = (parameters) => readLookUpView(Object.entries(parameters));
  expect(read({ status: 'unknown', page: '2' })).toEqual({ status: 'UNKNOWN', page: 2 });
  expect(read({ status: 'new', page: '-1.5' })).toEqual({ page: 1 });
});

it.each([
  ['a.example AND 192.0.2[.]7', 'a.example\n192.0.2[.]7'],
  ['ioc:2001:db8::1 OR "two words.exe"', '2001:db8::1\ntwo words.exe'],
  ['http://a.example/x?z=1&w=2#f', 'http://a.example/x?z=1&w=2#f'],
  ['u[at]a(dot)example hxxps[://]a[.]example', 'u[at]a(dot)example\nhxxps[://]a[.]example'],
  ['*.example', null],
  ['a.example AND NOT b.example', null],
  ['*', null],
])('reads the search %s as a list, unless it is a query', (term, list) => {
  expect(iocListOf(term)).toBe(list);
});
