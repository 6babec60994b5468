import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { compareVersions } from './versions';

const numbers = fc.array(fc.nat(12), { minLength: 1, maxLength: 4 });
const suffix = fc.constantFrom(
  '',
  'a',
  'k',
  'za',
  '-rc1',
  '-rc2',
  '-beta9',
  'b2',
  'p1',
  '-h3',
  '-55.300',
  'm1',
  '.x',
);
const version = fc.tuple(numbers, suffix).map(([run, end]) => run.join('.') + end);

describe('compareVersions', () => {
  it.each([
    ['1.1.0g', '1.1.1', '1.1.1k', '1.1.1l', '1.1.1z', '1.1.1za', '1.1.2'],
    ['12.1', '12.1-55.99', '12.1-55.300', '12.1-65.1', '13.0'],
    ['4.0', '4.0e', '4.0f', '4.1'],
    ['2.0-alpha1', '2.0b2', '2.0-beta9', '2.0.0-rc1', '2.0', '2.0 SP1', '2.0 SP2', '2.0.1'],
    ['10.2.9', '10.2.9-h1', '10.2.9-h10', 'v10.2.10'],
    ['1.9', '2.x', '3'],
  ])('orders the series from %s', (...series) => {
    for (const [at, left] of series.entries()) {
      expect(series.map((right) => compareVersions(left, right))).toEqual(
        series.map((_, other) => Math.sign(at - other)),
      );
    }
  });

  it.each([
    ['-', '1.0'],
    ['*', '1.0'],
    ['2019', '15.0'],
    ['r2', '6.1'],
    ['2.x', '2.4'],
    ['9.0.0.m1', '9.0.0'],
    ['1da177e4c3f4', '5.10'],
    ['2.3 and earlier', '1.0'],
  ])('gives no order to %s and %s', (left, right) =>
    expect(compareVersions(left, right)).toBeNull(),
  );

  it('gives the opposite answer the other way round, for any text', () => {
    const text = fc.oneof(version, fc.string());
    fc.assert(
      fc.property(text, text, (a, b) => {
        const order = compareVersions(a, b);
        expect(compareVersions(b, a)).toBe(order && -order);
      }),
      { seed: 1, numRuns: 2000 },
    );
  });

  it('never orders three versions in a circle', () => {
    const close = fc
      .tuple(fc.constantFrom('1', '1.0', '1.1'), suffix)
      .map((parts) => parts.join(''));
    fc.assert(
      fc.property(close, close, close, (a, b, c) => {
        if (compareVersions(a, b) === -1 && compareVersions(b, c) === -1)
          expect([-1, null]).toContain(compareVersions(a, c));
      }),
      { seed: 1, numRuns: 2000 },
    );
  });

  it('ignores trailing zeros', () => {
    fc.assert(
      fc.property(numbers, (run) => compareVersions(run.join('.'), `${run.join('.')}.0`) === 0),
      { seed: 1 },
    );
  });
});
