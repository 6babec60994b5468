import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import JSZip from 'jszip';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { pdfOf } from '../../import/formats/documents/testing/pdfOf';
import { Author } from '../../modules/publishing/testing';
import { TestServer } from '../../testing/testServer';
import { fuzz, mutated, reshaped, textOf } from './fuzzing';
import { SOUND_JSON, SOUND_TEXT } from './soundFiles';

const zipOf = (name: string, text: string) =>
  new JSZip()
    .file(name, text, { date: new Date(0), createFolders: false })
    .generateAsync({ type: 'nodebuffer', compression: 'DEFLATE' });
const WORD = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"';
const docx = new JSZip()
  .file('[Content_Types].xml', '<Types/>', { date: new Date(0) })
  .file(
    'word/document.xml',
    `<w:document ${WORD}><w:body><w:p><w:r><w:t>Harbour intrusions</w:t></w:r></w:p></w:body></w:document>`,
    { date: new Date(0), createFolders: false },
  );

const SOUND_BYTES: Record<string, Buffer> = {
  'iocs.txt.gz': gzipSync(SOUND_TEXT['iocs.txt']),
  'iocs.zip': await zipOf('iocs.txt', SOUND_TEXT['iocs.txt']),
  'report.pdf': pdfOf([[['Gateway intrusions', 72, 72, 20]]]),
  'report.docx': await docx.generateAsync({ type: 'nodebuffer' }),
};
const JSON_TEXTS = Object.entries(SOUND_JSON).map(([name, json]) => [name, JSON.stringify(json)]);

let server: TestServer;
beforeAll(async () => void (server = await TestServer.start()));
afterAll(() => server.stop());

/** Stores and indexes the file. What is refused must have a reason that a reader chose to give. */
async function imported(name: string, content: string | Buffer) {
  const summary = await server.importFiles({ [name]: content });
  for (const { reason } of summary.rejected)
    expect(reason).not.toMatch(/^it could not be read|^$|\bundefined\b/);
  return { ...summary, stored: summary.added + summary.updated + summary.unchanged };
}

it.each([...JSON_TEXTS, ...Object.entries({ ...SOUND_TEXT, ...SOUND_BYTES })])(
  '%s is sound',
  async (name, content) => {
    expect(await imported(name, content)).toMatchObject({
      files: 1,
      rejected: [],
      stored: expect.toSatisfy(Boolean),
    });
  },
);

describe('a file that is cut short', () => {
  it.each([...JSON_TEXTS, ...Object.entries(SOUND_BYTES)])(
    'is reported: %s',
    async (name, content) => {
      for (const share of [0.1, 0.5, 0.9]) {
        const { rejected } = await imported(
          name,
          content.slice(0, Math.floor(content.length * share)),
        );
        expect(rejected.at(-1)?.reason, String(share)).toMatch(/cut short|damaged|ends/);
      }
    },
  );

  it.each(['report.pdf', 'report.docx'])('is refused as an upload: %s', async (name) => {
    const half = SOUND_BYTES[name].subarray(0, SOUND_BYTES[name].length / 2);
    await expect(new Author(await server.caller()).upload(name, half)).rejects.toThrow(
      /^400.*damaged/,
    );
  });
});

describe('an import is never stopped by', () => {
  const check = (name: string) => async (content: string | Buffer) =>
    void (await imported(name, content));
  const PUNCTUATION = textOf('\n , ; " | # : - . [ ] 0 99', 3);
  for (const [name, json] of Object.entries(SOUND_JSON))
    fuzz(`a reshaped ${name}`, 60, reshaped(json), check(name));
  for (const [name, text] of Object.entries(SOUND_TEXT))
    fuzz(`a mutated ${name}`, 40, mutated(text, PUNCTUATION), check(name));
  for (const [name, bytes] of Object.entries(SOUND_BYTES)) {
    const flipped = fc
      .tuple(fc.noBias(fc.nat(bytes.length - 1)), fc.nat(255))
      .map(([at, byte]) => Buffer.from(bytes).fill(byte, at, at + 1));
    fuzz(`a wrong byte in ${name}`, 30, flipped, check(name));
  }
});
