import { describe, expect, it } from 'vitest';
import { parseQuery } from '../query';
import { fieldSearchOf, termOfFieldSearch } from './fieldSearch';
import { bandAround, readScoreRange } from './scoreFilter';

describe('the CVSS selector', () => {
  it.each([
    [7.5, 7.3, 7.7],
    [9.9, 9.7, 10],
    [0.1, 0, 0.3],
  ])('searches around %d from %d to %d', (score, from, to) => {
    expect(bandAround(score)).toEqual({ from, to });
  });

  it.each([
    ['7', '9', 7, 9],
    ['', '3,9', 0, 3.9],
    [' 10.0 ', '', 10, 10],
  ])('reads "%s" to "%s"', (start, end, from, to) => {
    expect(readScoreRange(start, end)).toEqual({ ok: true, range: { from, to } });
  });

  it.each([
    ['9', '7', 'range'],
    ['0', '10.1', 'range'],
    ['1.2.3', '', 'range'],
    ['high', '', 'range'],
    ['-1', '', 'characters'],
    ['', '+5', 'characters'],
    ['1E0', '', 'characters'],
  ])('refuses "%s" to "%s"', (start, end, problem) => {
    expect(readScoreRange(start, end)).toEqual({ ok: false, problem });
  });
});

describe('field search', () => {
  it.each([
    ['vendor', 'acme', 'vendor:acme'],
    ['description', 'heap OR stack', 'description:(heap OR stack)'],
    ['report', '"Gate crash"', 'report:("Gate crash")'],
    ['default', 'gate crash', 'gate crash'],
  ] as const)('writes %s "%s" as a term, and reads it back', (field, text, term) => {
    expect(termOfFieldSearch({ field, text })).toBe(term);
    expect(fieldSearchOf(term)).toEqual({ field, text });
  });

  it.each(['a) OR (b', 'say "hi', 'foo AND'])('seeks %s as it stands', (text) => {
    expect(parseQuery(termOfFieldSearch({ field: 'description', text }), 'cves')).toMatchObject({
      tree: { kind: 'term', field: 'description', value: text },
    });
  });
});
