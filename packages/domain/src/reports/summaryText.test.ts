import { expect, test } from 'vitest';
import { isSummaryOwnText } from './summaryText';

const TEXT =
  '# Title\n\nThe **loader** arrives in [a mailed archive](https://a.example/x) and runs at once.';

test.each([
  ['The loader arrives in a mailed archive and runs at once.', TEXT, false],
  ['The loader arrives in a mailed…', TEXT, false],
  ['', TEXT, false],
  ['Block archives at the mail gateway to stop the loader.', TEXT, true],
  ['A list of domains.', '', true],
])('the summary "%s" is told from an excerpt', (summary, markdown, isOwn) => {
  expect(isSummaryOwnText(summary, markdown)).toBe(isOwn);
});
