import { expect, it } from 'vitest';
import { mergeCve } from './mergeCve';

const cveId = 'CVE-2099-0001';
const kev = {
  cveId,
  dateAdded: '2099-06-01',
  vendor: 'Acme',
  product: 'Gate',
  description: 'Exploited.',
  isRansomware: false,
};

it.each([
  ['2099-05-01T00:00:00.000Z', { isRejected: false, description: 'Exploited.' }],
  ['2099-07-01T00:00:00.000Z', { isRejected: true, description: 'Withdrawn.' }],
])('weighs a rejection of %s against a KEV listing of 1 June', (modified, expected) => {
  const nvd = { cveId, origin: 'nvd', isRejected: true, description: 'Withdrawn.', modified };
  expect(mergeCve({ nvd, kev })).toMatchObject(expected);
});
