import { describe, expect, it } from 'vitest';
import { pdfOf, type Placed } from '../testing/pdfOf';
import { readDocument } from '../testing/readDocument';

const HASH = '0123456789abcdef'.repeat(4);
const margins = (page: number): Placed[] => [
  ['TLP:AMBER', 500, 30],
  [`Page ${page} of 2`, 50, 770],
];

const REPORT = pdfOf([
  [
    ...margins(1),
    ['The Kestrelwick', 50, 120, 26],
    ['campaign', 50, 150, 26],
    ['1 May 2099', 50, 180],
    ['The loader arrives by mail, and every one of the victims opened the docu-', 50, 250],
    ['ment within a day. That document exploits CVE-2099-1001 and then', 50, 264],
    ['Th r e a t', 50, 225, 16],
  ],
  [
    ...margins(2),
    ['calls a[.]example.', 50, 120],
    ['• Block the domain', 60, 150],
    ['• Search the logs', 60, 164],
    ['Type', 50, 200],
    ['Value', 150, 200],
    ['Role', 400, 200],
    ['SHA-256', 50, 225],
    [HASH.slice(0, 30), 150, 225],
    ['Loader', 400, 225],
    [HASH.slice(30), 150, 238],
  ],
]);

describe('a PDF report', () => {
  it('gets its structure back, without the running header', async () => {
    const report = await readDocument('report', REPORT);
    expect(report).toMatchObject({
      format: 'pdf',
      title: 'The Kestrelwick campaign',
      tlp: 'AMBER',
      version: '2099-05-01T00:00:00.000Z',
      iocs: ['a.example', HASH],
      original: { bytes: REPORT },
    });
    expect(report?.markdown.split('\n\n')).toEqual([
      '1 May 2099',
      '## Threat',
      'The loader arrives by mail, and every one of the victims opened the document within a day. That document exploits CVE-2099-1001 and then calls a[.]example.',
      '- Block the domain\n- Search the logs',
      `| Type | Value | Role |\n| --- | --- | --- |\n| SHA-256 | ${HASH} | Loader |`,
    ]);
  });

  it('reads two columns one after the other', async () => {
    const column = (name: string, left: number) =>
      [1, 2, 3, 4].map((line): Placed => [
        `${name} column of running text, on its line ${line}.`,
        left,
        200 + line * 14,
      ]);
    const report = await readDocument(
      'a.pdf',
      pdfOf([[['Kestrelwick', 50, 120, 26], ...column('Western', 50), ...column('Eastern', 320)]]),
    );
    expect(report?.markdown).toMatch(/^(Western[^.]+\. ?){4}\n\n(Eastern[^.]+\. ?){4}$/);
  });

  const key = `<${'ab'.repeat(32)}>`;
  it.each([
    [
      'encrypted',
      pdfOf(
        [margins(1)],
        `/ID [${key} ${key}] /Encrypt << /Filter /Standard /V 1 /R 2 /P -4 /O ${key} /U ${key} >>`,
      ),
    ],
    ['OCR', pdfOf([[]])],
    ['damaged', REPORT.subarray(0, 60)],
  ])('is refused with a reason that says %s', async (reason, bytes) => {
    await expect(readDocument('a.pdf', bytes)).rejects.toThrow(reason);
  });
});
