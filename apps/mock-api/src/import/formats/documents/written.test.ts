import { describe, expect, it } from 'vitest';
import { readDocument } from './testing/readDocument';

const markdownOf = async (body: string, name = 'a.md') =>
  (await readDocument(name, `# Kestrelwick\n\n${body}`))?.markdown;

const REPORT = `---
id: RR-2099-040
title: Café “Kestrelwick” campaign
date: 2099-03-01
updated: 4 March 2099
tlp: amber+strict
tags: [phishing, loader]
sectors: Finance, Energy
---

# Café “Kestrelwick” campaign

## Summary

The actor exploits CVE-2099-1001 (T1190) from 192.0.2[.]7, as RR-2099-039 foresaw.
`;

describe('a Markdown report', () => {
  it('gives its front matter and what its text names', async () => {
    expect(await readDocument('a.md', REPORT)).toMatchObject({
      key: 'document:RR-2099-040',
      reportId: 'RR-2099-040',
      type: 'RR',
      title: 'Café “Kestrelwick” campaign',
      publishedAt: '2099-03-01T00:00:00.000Z',
      version: '2099-03-04T00:00:00.000Z',
      tlp: 'AMBER+STRICT',
      tags: ['phishing', 'loader'],
      sectors: ['Finance', 'Energy'],
      summary: expect.stringMatching(/^The actor exploits .* foresaw\.$/),
      markdown: expect.stringMatching(/^## Summary\n/),
      cveIds: ['CVE-2099-1001'],
      techniqueIds: ['T1190'],
      referencedReportIds: ['RR-2099-039'],
      iocs: ['192.0.2.7'],
    });
  });

  it.each([
    ['CRLF', Buffer.from(REPORT.replaceAll('\n', '\r\n'))],
    ['a space ending each line', Buffer.from(REPORT.replaceAll('\n', ' \n'))],
    ['terminal colours', Buffer.from(REPORT.replace('actor', '\x1b[32mactor\x1b[0m'))],
    ['a byte-order mark', Buffer.from(`\ufeff${REPORT}`)],
    ['UTF-16', Buffer.from(`\ufeff${REPORT}`, 'utf16le')],
    ['Windows-1252', Buffer.from(REPORT.replaceAll('“', '\x93').replaceAll('”', '\x94'), 'latin1')],
  ])('reads the same with %s, and keeps its own bytes', async (_, bytes) => {
    const clean = await readDocument('a.md', REPORT);
    expect(await readDocument('a.md', bytes)).toEqual({
      ...clean,
      original: { mediaType: 'text/markdown', bytes },
    });
  });

  it('reads front matter that is not valid YAML', async () => {
    const report = await readDocument(
      'a.md',
      '---\ntitle: Alert: #1 loader\ntags:\n  - one\n  - two\ntlp: red\n---\nIt spreads.',
    );
    expect(report).toMatchObject({
      title: 'Alert: #1 loader',
      tags: ['one', 'two'],
      tlp: 'RED',
      markdown: 'It spreads.',
    });
  });

  it.each(['---\ndate: 01/02/2099\n---\n# Loader', '# Loader\n\nDate: 01/02/2099'])(
    'reports a date that could be two days, and keeps the report: %j',
    async (opening) => {
      const report = await readDocument('a.md', `${opening}\n\nIt spreads.`);
      expect(report).toMatchObject({
        publishedAt: undefined,
        version: '',
        rejected: [expect.stringContaining('YYYY-MM-DD')],
      });
    },
  );

  it.each([
    ['<style>\np { color: red }\n</style>\n\n<div class="x">\nText.\n</div>', 'Text.'],
    ['## Part\n{: .wide }\n\n1. TOC\n{:toc}\n\nText.', '## Part\n\nText.'],
    [
      '<table><tr><th>A</th><th>B</th></tr><tr><td colspan="2">x|y</td></tr></table>',
      '| A | B |\n| --- | --- |\n| x\\|y |  |',
    ],
    [
      'See <a href="https://a.example/x">this</a> and [that](/blog/x).',
      'See [this](https://a.example/x) and that.',
    ],
    ['It adds a <script> tag to C:\\\\<user>.', 'It adds a \\<script> tag to C:\\\\\\<user>.'],
    [
      '`<b>x</b>`\n\n```\n<style>a</style>\n\n\n{: .x}\n```',
      '`<b>x</b>`\n\n```\n<style>a</style>\n\n\n{: .x}\n```',
    ],
    [
      '| Value | Role |\n| a[.]example | C2 |',
      '| Value | Role |\n| --- | --- |\n| a[.]example | C2 |',
    ],
    ['A wrapped\nline stays in one paragraph.', 'A wrapped\nline stays in one paragraph.'],
  ])('typesets %j without HTML', async (source, typeset) => {
    expect(await markdownOf(source)).toBe(typeset);
  });

  it('keeps the HTML that a text file quotes', async () => {
    expect(await markdownOf('It injects <a href="x">y</a>.', 'a.txt')).toBe(
      'It injects \\<a href="x">y\\</a>.',
    );
  });
});

describe('a text report', () => {
  it('gets headings, paragraphs and lists, and stays literal', async () => {
    const text =
      'Kestrelwick loader\n1 May 2099\n\nSummary\nThe loader reaches its victims by mail and then deletes every one of the\nfiles that match *.bak or <name>.\n• first\n• second';
    expect(await readDocument('a.txt', text)).toMatchObject({
      format: 'text',
      title: 'Kestrelwick loader',
      publishedAt: '2099-05-01T00:00:00.000Z',
      markdown:
        '1 May 2099\n\n## Summary\n\nThe loader reaches its victims by mail and then deletes every one of the files that match \\*.bak or \\<name>.\n\n- first\n- second',
    });
  });

  it('may be a short note with no indicator, date or id', async () => {
    const note = await readDocument('note.txt', 'Ask the night shift about the odd sign-ins.\n');
    expect(note).toMatchObject({
      title: 'Ask the night shift about the odd sign-ins',
      markdown: 'Ask the night shift about the odd sign-ins.',
      version: '',
      iocs: [],
    });
    expect(note).not.toHaveProperty('key');
  });

  it('is refused above 50 MB', async () => {
    await expect(readDocument('a.txt', 'Some more words.\n'.repeat(3_200_000))).rejects.toThrow(
      '50 MB at most',
    );
  });
});

it.each([
  ['tool.py', '# Reads the list of hosts.\nprint(1)'],
  ['tool', '#!/bin/sh\necho hello there'],
  ['tool.txt', 'import os\ndef main():\n    total = 1\n    return total'],
  ['export', '<?xml version="1.0"?><a>some words</a>'],
  ['export.txt', '{"note": "some words"}'],
  ['prices.txt', 'item name,price\nred apple,1\ngreen pear,2'],
  ['empty.md', ' \n'],
  ['numbers.txt', '1 2 3'],
])('does not take %s for a report', async (name, content) => {
  expect(await readDocument(name, content)).toBeNull();
});
