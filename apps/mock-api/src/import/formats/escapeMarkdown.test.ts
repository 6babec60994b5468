import { describe, expect, it } from 'vitest';
import { escapeField, escapeMarkdown } from './escapeMarkdown';
import { summarise } from './intel/reportBody';

const MARKED = [
  ['*a* `b` _c_', '\\*a\\* \\`b\\` \\_c\\_'],
  ['~~gone~~', '\\~\\~gone\\~\\~'],
  ['<img src=x <1@a.example', '\\<img src=x \\<1@a.example'],
  ['&amp; &#65; &DoubleRightArrow;', '\\&amp; \\&#65; \\&DoubleRightArrow;'],
  ['\\\\host\\share\\', '\\\\\\host\\share\\\\'],
  ['# one', '\\# one'],
  ['> one', '\\> one'],
  ['- one', '\\- one'],
  ['---', '\\---'],
  ['[a]: b', '\\[a]: b'],
];
const LAID_OUT = [
  ['1. one', '1\\. one'],
  ['2024) one', '2024\\) one'],
  ['--', '\\--'],
  ['a > b', 'a \\> b'],
  ['a | b', 'a \\| b'],
  ['[x] done', '\\[x] done'],
];

describe.each([escapeMarkdown, escapeField])('%o', (escape) => {
  it.each(MARKED)('keeps %s as text', (text, escaped) => expect(escape(text)).toBe(escaped));

  it.each(['snake_case', 'C:\\Users\\Public', 'AT&T', '1 < 2', '#tag', '1.2.3', 'a.example/~b'])(
    'leaves %s as it is',
    (text) => expect(escape(text)).toBe(text),
  );
});

it.each(LAID_OUT)('escapes %s in a field, and not in a document', (text, escaped) => {
  expect([escapeField(text), escapeMarkdown(text)]).toEqual([escaped, text]);
});

it('lets no link or image through', () => {
  expect(escapeMarkdown('![a](b)')).toBe('![a]\\(b)');
  expect(escapeField('![a](b)')).toBe('!\\[a]\\(b)');
  expect(escapeField('\\[a]')).toBe('\\\\\\[a]');
});

it("puts a field on one line, and escapes each of a document's lines", () => {
  expect(escapeField('\n    # one\n# two')).toBe(' \\# one # two');
  expect(escapeMarkdown('# one\n# two')).toBe('\\# one\n\\# two');
});

it.each([...MARKED, ...LAID_OUT, ['[a](b)'], ['====']])('gives %s back in a summary', (text) => {
  expect(summarise(escapeField(text))).toBe(text);
});

it('leaves a name that a backslash defangs so in a summary', () => {
  expect(summarise('It calls a\\.example.')).toBe('It calls a\\.example.');
  expect(summarise('10\\.0\\.0\\.1 answers.')).toBe('10\\.0\\.0\\.1 answers.');
});
