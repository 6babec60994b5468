import { expect, it } from 'vitest';
import { termForSection } from './termForSection';

it.each([
  ['Fancy  Bear', 'Fancy  Bear'],
  ['title:loader OR vendor:acme', 'title:loader'],
  ['loader AND NOT kev:true', 'loader'],
  ['(kev:true AND a1) OR (b1 AND NOT c1)', 'b1 AND NOT c1'],
  ['NOT kev:true', '*'],
])('carries %s to the reports as %s', (term, expected) => {
  expect(termForSection(term, 'reports')).toBe(expected);
});
