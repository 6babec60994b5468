import { describe, expect, it } from 'vitest';
import { readContent } from '../../testing/readFiles';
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

describe('another code page', () => {
  const SAVE_AS_UTF8 = /legacy encoding.*save it as UTF-8/;
  const table = (name: Buffer): Buffer =>
    Buffer.concat([Buffer.from('value,notes\na.example,'), name, Buffer.from('\n')]);
  const RUSSIAN = Buffer.from('cae0f1efe5f0f1eae8e9', 'hex');

  it.each([
    ['Касперский', 'Windows-1251', 'cae0f1efe5f0f1eae8e9'],
    ['Яндекс', 'KOI8-R', 'f1cec4c5cbd3'],
    ['Яндекс', 'code page 866', '9fada4a5aae1'],
    ['サイボウズ', 'Shift JIS', '83548343837b83458359'],
    ['富士通', 'Shift JIS', '95788e6d92ca'],
    ['日立', 'EUC-JP', 'c6fccea9'],
    ['日立製作所', 'ISO-2022-JP', '1b2442467c4e29403d3a6e3d6a1b2842'],
    ['华为', 'GBK', 'bbaaceaa'],
    ['趨勢科技', 'Big5', 'c1cdb6d5aceca7de'],
    ['안랩', 'EUC-KR', 'bec8b7a6'],
    ['Αθήνα', 'Windows-1253', 'c1e8deede1'],
    ['שלום', 'Windows-1255', 'f9ece5ed'],
    ['Usługi', 'Windows-1250', '5573b3756769'],
    ['Příliš', 'Windows-1250', '50f8ed6c699a'],
    ['Yazılım', 'Windows-1254', '59617afd6cfd6d'],
    ['Bucureşti', 'Windows-1250', '427563757265ba7469'],
    ['Müller', 'code page 850', '4d816c6c6572'],
    ['Société', 'Mac Roman', '536f63698e748e'],
  ])('is refused: %s in %s', async (_, __, hex) => {
    const { problems, iocs } = await readContent('a.csv', table(Buffer.from(hex, 'hex')));
    expect([problems, iocs]).toEqual([[expect.stringMatching(SAVE_AS_UTF8)], []]);
  });

  it.each([
    ['Größe', '4772f6df65'],
    ['São João', '53e36f204a6fe36f'],
    ['informações', '696e666f726d61e7f56573'],
    ['«été»', 'abe974e9bb'],
    ['l’œuvre', '6c929c75767265'],
    ['Ærø', 'c672f8'],
    ['päättää', '70e4e47474e4e4'],
    ['jäääär', '6ae4e4e4e472'],
    ['óþægilegt', 'f3fee667696c656774'],
    ['¿Qué?', 'bf5175e93f'],
    ['Škoda', '8a6b6f6461'],
    ['Acme®™', '41636d65ae99'],
    ['“à”', '93e094'],
    ['20°C – 5 m³', '3230b04320962035206db3'],
    ['1ª col·lecció', '31aa20636f6cb76c65636369f3'],
  ])('is not seen in %s', async (name, hex) => {
    const { iocs } = await readContent('a.csv', table(Buffer.from(hex, 'hex')));
    expect(iocs).toMatchObject([{ comment: name }]);
  });

  it.each([
    ['a.json', '{"type":"bundle","objects":[{"type":"tool","name":"', '"}]}'],
    ['a.md', '# Report\n\nThe lure names ', ' as its sender.'],
    ['a.csv', '', ';x\n1;2'],
  ])('is named as the fault of %s', async (name, start, end) => {
    const content = Buffer.concat([Buffer.from(start), RUSSIAN, Buffer.from(end)]);
    expect((await readContent(name, content)).problems.join()).toMatch(SAVE_AS_UTF8);
  });

  it('is found past the head', async () => {
    const file = await sourceFileOf('a', Buffer.concat([Buffer.from(`${PADDING} `), RUSSIAN]));
    await expect(textOf(file)).rejects.toThrow(SAVE_AS_UTF8);
  });

  it('is not seen in UTF-8 with a character cut short', async () => {
    const cut = Buffer.concat([Buffer.from('привет').subarray(0, -1), Buffer.from(' мир')]);
    expect(await textOf(await sourceFileOf('a', cut))).toMatch(/^приве. мир$/);
  });
});
