import JSZip from 'jszip';
import { describe, expect, it } from 'vitest';
import { readDocument } from '../testing/readDocument';

const NAMESPACE = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"';

const paragraph = (text: string, look = '') =>
  `<w:p><w:r><w:rPr>${look}</w:rPr><w:t>${text}</w:t></w:r></w:p>`;
const heading = (text: string) =>
  `<w:p><w:pPr><w:pStyle w:val="Heading2"/></w:pPr><w:r><w:t>${text}</w:t></w:r></w:p>`;
const row = (...cells: string[]) =>
  `<w:tr>${cells.map((cell) => `<w:tc>${paragraph(cell)}</w:tc>`).join('')}</w:tr>`;

function docxOf(...blocks: string[]): Promise<Buffer> {
  return new JSZip()
    .file(
      'word/document.xml',
      `<w:document ${NAMESPACE}><w:body>${blocks.join('')}</w:body></w:document>`,
    )
    .file(
      'word/header1.xml',
      `<w:hdr ${NAMESPACE}><w:p><w:r><w:t>TLP:</w:t></w:r><w:r><w:t>RED</w:t></w:r></w:p></w:hdr>`,
    )
    .generateAsync({ type: 'nodebuffer', compression: 'DEFLATE' });
}

describe('a Word report', () => {
  it('keeps headings, code and tables, and takes its marking from the page header', async () => {
    const bytes = await docxOf(
      paragraph('The Kestrelwick campaign', '<w:sz w:val="52"/>'),
      paragraph('The loader adds a &lt;script&gt; tag to each page of the shops that it reaches.'),
      paragraph('run --all *', '<w:rFonts w:ascii="Consolas"/>'),
      heading('Values to block'),
      `<w:tbl>${row('Value', 'Role')}${row('a[.]example', 'C2')}</w:tbl>`,
    );
    const report = await readDocument('a.docx', bytes);
    expect(report).toMatchObject({
      format: 'docx',
      title: 'The Kestrelwick campaign',
      tlp: 'RED',
      iocs: ['a.example'],
    });
    expect(report?.markdown.split('\n\n')).toEqual([
      'The loader adds a \\<script> tag to each page of the shops that it reaches.',
      '```\nrun --all *\n```',
      '## Values to block',
      '| Value | Role |\n| --- | --- |\n| a[.]example | C2 |',
    ]);
  });

  it.each([
    ['holds no text', () => docxOf()],
    ['damaged', async () => (await docxOf(paragraph('Text.'))).subarray(0, 200)],
    ['encrypted', async () => Buffer.from('d0cf11e0a1b11ae1'.padEnd(1024, '0'), 'hex')],
    ['unpacks to more than 50 MB', () => docxOf(' '.repeat(53_000_000))],
  ])('is refused with a reason that says %s', async (reason, make) => {
    await expect(readDocument('a.docx', await make())).rejects.toThrow(reason);
  });
});
