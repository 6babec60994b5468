import { expect, test } from 'vitest';
import { applyProposal } from './applyProposal';
import { BLANK_REPORT, type ReportForm } from './reportForm';

const proposal = (name: string, rest: Partial<ReportForm> = {}): ReportForm => ({
  ...BLANK_REPORT,
  title: name,
  summary: `About ${name}`,
  markdown: `Text of ${name}`,
  tags: [name],
  iocs: [{ type: 'domain', value: `${name}.example` }],
  ...rest,
});

test("a second file replaces what the first proposed, and keeps the author's own entries", () => {
  const first = proposal('first', { tlp: 'RED' });
  const ownIoc = { type: 'ipv4', value: '192.0.2.7' } as const;
  const form = {
    ...first,
    title: 'My title',
    subscriptionIds: ['public'],
    tags: ['first', 'mine'],
    iocs: [...(first.iocs ?? []), ownIoc],
  };
  expect(applyProposal(form, proposal('second'), first)).toEqual({
    ...proposal('second'),
    title: 'My title',
    subscriptionIds: ['public'],
    tags: ['mine', 'second'],
    iocs: [ownIoc, { type: 'domain', value: 'second.example' }],
  });
});

test.each([
  ['GREEN', 'RED', 'RED'],
  ['AMBER', 'CLEAR', 'AMBER'],
  ['AMBER', null, 'AMBER'],
] as const)('a chosen %s and a file marked %s give %s', (chosen, marked, result) => {
  const form = { ...BLANK_REPORT, tlp: chosen };
  expect(applyProposal(form, proposal('a', { tlp: marked })).tlp).toBe(result);
});

test("a file's date replaces the one that the form began with, and a file with none leaves it", () => {
  const blank = { ...BLANK_REPORT, date: '2099-01-01' };
  expect(applyProposal(blank, proposal('a', { date: '2098-05-05' }), blank).date).toBe(
    '2098-05-05',
  );
  expect(applyProposal(blank, proposal('a'), blank).date).toBe('2099-01-01');
});
