import { expect, it } from 'vitest';
import type { SourceFile } from '../reader';
import { lineBatches } from './lines';
import { openSourceFile, sourceFileOf } from './sourceFile';

const TEXT = 'A café’s “list” costs 5 €\n';
const utf16 = (text: string): Buffer => Buffer.from(text, 'utf16le');
const windows = Buffer.from('A caf\xe9\x92s \x93list\x94 costs 5 \x80\n', 'latin1');
const PADDING = 'x'.repeat(70_000);

async function textOf(file: SourceFile): Promise<string> {
  let text = '';
  for await (const chunk of file.text()) text += chunk;
  return text;
}

/** Past the head, the content arrives a byte at a time. */
function trickled(bytes: Buffer): Promise<SourceFile> {
  return openSourceFile('a', 'a', async function* () {
    yield Buffer.from(PADDING);
    for (const byte of bytes) yield Uint8Array.of(byte);
  });
}

it.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a mark', Buffer.from(`\ufeff${TEXT}`)],
  ['UTF-16 LE with a mark', utf16(`\ufeff${TEXT}`)],
  ['UTF-16 BE with a mark', utf16(`\ufeff${TEXT}`).swap16()],
  ['UTF-16 LE', utf16(TEXT)],
  ['UTF-16 BE', utf16(TEXT).swap16()],
  ['Windows-1252', windows],
])('decodes %s', async (_, bytes) => {
  const file = await sourceFileOf('a', bytes);
  expect([file.headText, await textOf(file)]).toEqual([TEXT, TEXT]);
});

it('decodes characters that span chunks, and Windows-1252 that first shows late', async () => {
  const file = await trickled(Buffer.concat([Buffer.from(`${TEXT}😀`), windows, Buffer.of(0xe9)]));
  expect((await textOf(file)).slice(PADDING.length)).toBe(`${TEXT}😀${TEXT}é`);
});

it('counts a CRLF that spans chunks as one line break', async () => {
  const lines: string[] = [];
  for await (const batch of lineBatches(await trickled(Buffer.from('\r\na\r\n\r\nb\rc'))))
    lines.push(...batch);
  expect(lines.slice(1)).toEqual(['a', '', 'b', 'c']);
});
