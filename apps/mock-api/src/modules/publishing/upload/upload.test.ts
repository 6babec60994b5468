import type { IndicatorCaution } from '@farwatch/domain';
import JSZip from 'jszip';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { pdfOf } from '../../../import/formats/documents/testing/pdfOf';
import { actor } from '../../../testing/drafts';
import { TestServer } from '../../../testing/testServer';
import { Author } from '../testing';
import { pruneUploads } from './propose';

const ADVISORY = `# Gateway intrusions

TLP:AMBER

Velvet Heron exploits CVE-2099-0001 and runs PowerShell (T1059.001) on each gateway that it reaches.

## Indicators

- 198.51.100[.]7
- 192.168.4[.]4
- 10.0.0.5
- 8.8.8.8
- cdn[.]example
`;

let server: TestServer;
let admin: Author;
let subscriptionIds: string[];

beforeAll(async () => {
  server = await TestServer.start();
  await server.addOrganisation('Alder');
  const list = {
    name: 'Content networks',
    description: '',
    matching: 'hostname',
    attributeTypes: [],
    entries: ['cdn.example'],
  } as const;
  await server.store([
    actor('Velvet Heron'),
    { kind: 'warninglist', place: '', version: '1', list },
  ]);
  admin = new Author(await server.caller());
  subscriptionIds = [await admin.idOf('Public')];
});
afterAll(() => server.stop());

describe('a dropped file', () => {
  test('proposes its facts, and names the private and benign values', async () => {
    const { form, setAside } = await admin.upload('advisory.md', ADVISORY);
    expect(form).toMatchObject({
      title: 'Gateway intrusions',
      summary: expect.stringContaining('Velvet Heron exploits'),
      tlp: 'AMBER',
      actors: ['Velvet Heron'],
      cveIds: ['CVE-2099-0001'],
      techniqueIds: ['T1059.001'],
    });
    const reasons = (cautions: readonly IndicatorCaution[]): string[] =>
      cautions.map(({ value, reason, warninglists }) => [value, reason, ...warninglists].join(' '));
    expect(form.iocs?.map(({ value }) => value)).toEqual([
      '198.51.100.7',
      '192.168.4.4',
      'cdn.example',
    ]);
    expect(reasons(setAside)).toEqual(['10.0.0.5 private', '8.8.8.8 wellKnown']);

    const iocs = [
      ...(form.iocs ?? []),
      { type: 'url', value: 'http://[fd00::1]/a' },
      { type: 'domain', value: 'dc1.corp' },
      { type: 'cidr', value: '172.16.0.0/12' },
      { type: 'url', value: 'https://github.com/someone/implant' },
    ];
    expect(reasons(await admin.get('/ingestion/cautions', 'POST', { iocs }))).toEqual([
      '192.168.4.4 private',
      'cdn.example warninglist Content networks',
      'http://[fd00::1]/a private',
      'dc1.corp private',
      '172.16.0.0/12 private',
    ]);
  });

  test('reads the same however Windows saved it', async () => {
    const { form } = await admin.upload('advisory.md', ADVISORY);
    const saved = Buffer.from(`\ufeff${ADVISORY.replaceAll('\n', '\r\n')}`, 'utf16le');
    expect((await admin.upload('advisory.md', saved)).form).toEqual(form);
  });

  test.each([
    ['notes.md', pdfOf([[['Gateway intrusions', 72, 72, 20]]]), 'notes.md.pdf', 'application/pdf'],
    ['run.hta', 'Some words, and more words.', 'run.hta.txt', 'text/plain'],
    ['..\\..\\a"\r\nX: <b>\u202egpj.md', ADVISORY, 'a"X: <b>gpj.md', 'text/markdown'],
  ])('named %j is served as an attachment that ends as its content says', async (...given) => {
    const [name, content, served, mediaType] = given;
    const { uploadId, file } = await admin.upload(name, content);
    expect(file.name).toBe(served);
    const { id } = await admin.publish({ subscriptionIds }, { uploadId });
    const { headers } = await admin.caller.fetch(`/api/reports/${id}/file`);
    expect(headers.get('content-type')).toBe(mediaType);
    expect(headers.get('x-content-type-options')).toBe('nosniff');
    expect(headers.get('content-disposition')).toBe(
      `attachment; filename="${served.replace(/["<>:]/g, '_')}"; filename*=UTF-8''${encodeURIComponent(served)}`,
    );
  });

  test('is withheld from readers when its author removes it', async () => {
    const { uploadId } = await admin.upload('advisory.md', ADVISORY);
    const { id } = await admin.publish({ subscriptionIds }, { uploadId });
    const { file, form } = await admin.edit(id, {}, { removesFile: true });
    expect([file, form.markdown]).toEqual([null, expect.stringContaining('PowerShell')]);
    expect((await admin.caller.fetch(`/api/reports/${id}/file`)).status).toBe(404);
  });

  test('is dropped after a day, unless a draft has taken it', async () => {
    const [taken, left] = [
      await admin.upload('a.md', ADVISORY),
      await admin.upload('b.md', ADVISORY),
    ];
    const { id } = await admin.draft({}, { uploadId: taken.uploadId });
    server.clock.now = new Date(server.clock.now.getTime() + 25 * 3_600_000);
    await pruneUploads(server.installation);
    await expect(admin.draft({}, { uploadId: left.uploadId })).rejects.toThrow('no longer kept');
    expect((await admin.open(id)).file).toEqual(taken.file);
  });
});

describe('a file is refused, with the cause, when it is', () => {
  test.each([
    ['empty.md', '', 'it is empty'],
    ['tool.exe', Buffer.from('MZ\x00\x00\x03\x00\x00\x00'), 'not a PDF, DOCX, Markdown or text'],
    ['tool.pdf', Buffer.from('MZ\x00\x00\x03\x00\x00\x00'), 'the PDF is damaged'],
    ['page.txt', '<html><script>go()</script></html>', 'no written report'],
    ['long.txt', `${'word '.repeat(200)}\n\n`.repeat(5100), 'over 5 million characters'],
    ['huge.txt', Buffer.alloc(50 * 1024 * 1024 + 1, 'a '), 'at most 50 MB'],
  ])('%s', async (name, content, cause) => {
    await expect(admin.upload(name, content)).rejects.toThrow(cause);
  });

  test('a Word file that unpacks to far more than its size', async () => {
    const bytes = await new JSZip()
      .file('word/document.xml', Buffer.alloc(51 * 1024 * 1024, ' '))
      .generateAsync({
        type: 'nodebuffer',
        compression: 'DEFLATE',
        compressionOptions: { level: 1 },
      });
    await expect(admin.upload('bomb.docx', bytes)).rejects.toThrow('unpacks to more than 50 MB');
  });
});
