import { expect, it } from 'vitest';
import { findCveIds, parseCveId } from './cveId';

it('finds each id once, whatever its case, hyphens and line wrapping', () => {
  const text = 'cve-2099-0001, (CVE\u20112099\u2013100005), x_CVE-2099-0001 and CVE-2099-\n4444.';
  expect(findCveIds(text)).toEqual(['CVE-2099-0001', 'CVE-2099-100005', 'CVE-2099-4444']);
});

it('finds nothing in what only resembles an id', () => {
  expect(findCveIds('CVE-2099-123, CVE-99-1234, ACVE-2099-1234, CVE-2099-XXXX')).toEqual([]);
});

it('parses a whole value only', () => {
  expect(parseCveId(' cve-2099-0001 ')).toBe('CVE-2099-0001');
  expect(parseCveId('CVE-2099-0001x')).toBeNull();
});
