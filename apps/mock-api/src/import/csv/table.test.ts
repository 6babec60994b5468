import { expect, it } from 'vitest';
import { sourceFileOf } from '../files/sourceFile';
import { findTable, tableRows } from './table';

async function read(text: string): Promise<string[]> {
  const headings = { name: ['fullname'], note: ['note'] };
  const table = findTable(await sourceFileOf('a', text), headings, (has) => has('name'))!;
  const seen: string[] = [];
  const reject = (place: string, reason: string): void => void seen.push(`${place}: ${reason}`);
  for await (const { place, get, misfit } of tableRows(table, { reject })) {
    seen.push(`${place}: ${misfit ?? `${get('name')}/${get('note')}`}`);
  }
  return seen;
}

it.each([
  ['commas', 'full_name,note\na,"x, y"', 2],
  ['semicolons and another order', 'NOTE; Full Name \r\nx, y;a\r\n', 2],
  ['tabs and old Mac line ends', 'fullName\tnote\ra\tx, y\r', 2],
  ['a sep= line', 'sep=:\nfull name:note\na:x, y', 3],
  [
    'titles, blank rows and comments',
    'An export, March\n,,\n\nfull name,note\n# a,"b\n="a" , "x, y" \n,\n',
    6,
  ],
  ['a repeated header', 'full name,note\nfull name,note\na,"x, y"', 3],
])('reads a table with %s', async (_, text, line) =>
  expect(await read(text)).toEqual([`line ${line}: a/x, y`]),
);

it("numbers lines as an editor does, past a cell's own line breaks", async () => {
  expect(await read('full name,note\r\na,"1\r\n\r\n""2"""\r\nb,5" disk')).toEqual([
    'line 2: a/1\n\n"2"',
    'line 5: b/5" disk',
  ]);
});

it('loses only the row with a stray quote', async () => {
  expect(await read('full name,note\na,"open\nb,c\nd,"e"\nf,"open\ng,h')).toEqual([
    'line 2: a quoted cell is never closed',
    'line 3: b/c',
    'line 4: d/e',
    'line 5: a quoted cell is never closed',
    'line 6: g/h',
  ]);
});

it('marks a row whose cells have shifted', async () => {
  expect(await read('full name,note\na,b,c')).toEqual([
    expect.stringMatching(/^line 2: the row has 3 cells and the header 2/),
  ]);
});

it('joins quoted cells across the chunks of a large file', async () => {
  const seen = await read(`full name,note\n${'a,"1\n2\n3"\n'.repeat(20_000)}`);
  expect(seen).toEqual(Array.from({ length: 20_000 }, (_, n) => `line ${2 + n * 3}: a/1\n2\n3`));
});

it('sees a shifted row past trailing separators, and allows a column without a heading', async () => {
  expect(await read('full name,note,\na,b,c,\nd,e,f')).toEqual([
    expect.stringMatching(/^line 2: the row has 3 cells and the header 2/),
    'line 3: d/e',
  ]);
});

it('tells a numbered id from a comment', async () => {
  expect(await read('full name,note\n#12,a\n# 13,b\n#c,d')).toEqual(['line 2: #12/a']);
});
