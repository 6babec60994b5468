import { expect, it } from 'vitest';
import { rangeOfAffected, rangeOfMatch } from './versionRange';

it.each([
  ['*', {}, { kind: 'all' }],
  ['-', {}, { kind: 'notApplicable' }],
  ['2.1', {}, { kind: 'exactly', min: '2.1' }],
  ['*', { maxVersion: '3' }, { kind: 'before', max: '3' }],
  ['*', { minVersion: '2' }, { kind: 'after', min: '2' }],
  [
    '*',
    { minVersion: '2', minInclusive: true, maxVersion: '3', maxInclusive: true },
    { kind: 'fromThrough', min: '2', max: '3' },
  ],
])('words the CPE version %s with %o', (version, bounds, range) => {
  const uri = `cpe:2.3:a:acme:gate:${version}`;
  expect(rangeOfMatch({ uri, vulnerable: true, ...bounds })).toEqual(range);
});

it.each([
  [
    { version: '0', lessThan: '4.2' },
    { kind: 'before', max: '4.2' },
  ],
  [
    { version: '4.2', lessThanOrEqual: '4.2' },
    { kind: 'through', max: '4.2' },
  ],
  [
    { version: '4.0', lessThan: '*' },
    { kind: 'from', min: '4.0' },
  ],
  [{ version: 'n/a' }, { kind: 'notApplicable' }],
])("words a CNA's %o", (version, range) => {
  expect(rangeOfAffected({ status: 'affected', ...version })).toEqual(range);
});
