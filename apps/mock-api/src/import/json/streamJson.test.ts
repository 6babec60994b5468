import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { inPieces } from '../../testing/inPieces';
import { sourceFileOf } from '../files/sourceFile';
import { UnreadableFile } from '../reader';
import { jsonHeadShape, jsonShape } from './jsonShape';
import { checkJson, streamJson } from './streamJson';

/** Values, rejections and the final fault, in the order they came. */
async function events(text: string, paths: string[], size = 3): Promise<unknown[]> {
  const seen: unknown[] = [];
  const reject = (place: string): void => void seen.push(`rejected ${place}`);
  try {
    for await (const { place, value } of streamJson(await inPieces(text, size), paths, { reject }))
      seen.push([place, value]);
  } catch (error) {
    if (!(error instanceof UnreadableFile)) throw error;
    seen.push(`${error.place}: ${error.message}`);
  }
  return seen;
}

describe('streamJson', () => {
  it('gives what JSON.parse gives, however the text is cut and indented', async () => {
    const property = fc.asyncProperty(
      fc.array(fc.jsonValue()),
      fc.jsonValue(),
      fc.nat(2),
      fc.integer({ min: 1, max: 40 }),
      async (items, other, indent, size) => {
        const text = JSON.stringify({ other, items }, null, indent);
        const values = (await events(text, ['items.*'], size)).map(
          (event) => (event as unknown[])[1],
        );
        expect(values).toEqual(JSON.parse(text).items);
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 300 });
  });

  it('finds a fault exactly when JSON.parse does', async () => {
    const damage = fc.constantFrom('', ...'"\\,:[]{}x0 \n');
    const property = fc.asyncProperty(
      fc.jsonValue(),
      fc.nat(),
      damage,
      fc.integer({ min: 1, max: 9 }),
      async (value, position, char, size) => {
        const sound = JSON.stringify(value);
        const at = position % sound.length;
        const text = `{"a":${sound.slice(0, at)}${char}${sound.slice(at + 1)}}`;
        const outcome = (attempt: Promise<unknown>): Promise<boolean> =>
          attempt.then(
            () => true,
            () => false,
          );
        expect(await outcome(checkJson(await inPieces(text, size)))).toBe(
          await outcome(new Response(text).json()),
        );
      },
    );
    await fc.assert(property, { seed: 2, numRuns: 2000 });
  });

  it('gives several paths in file order, with their places', async () => {
    expect(
      await events('{"e": {\n"list": [1,\n{"a": "]"}],\n"id": "x"}}', ['e.id', 'e.list.*']),
    ).toEqual([
      ['line 2, e.list[0]', 1],
      ['line 3, e.list[1]', { a: ']' }],
      ['line 4, e.id', 'x'],
    ]);
  });

  it.each([3, 1000])('rejects a broken element and goes on (pieces of %i)', async (size) => {
    expect(await events('[{"a":1},\n {"a":2,},\n {"a":3}]', ['*'], size)).toEqual([
      ['line 1, [0]', { a: 1 }],
      'rejected line 2, column 9',
      ['line 3, [2]', { a: 3 }],
    ]);
  });

  it.each(['{"a":', '{"a":"cut', '{"a":2,}', 'oops', '{"a":2}}'])(
    'goes on after the JSON line %s',
    async (line) => {
      for (const size of [3, 1000]) {
        const seen = await events(`{"a":1}\n${line}\n{"a":3}\n{"a":4}\n`, [''], size);
        expect(seen.filter((event) => typeof event === 'string')).toEqual([
          expect.stringMatching(/^rejected line 2,/),
        ]);
        expect(seen.slice(-2)).toEqual([
          ['line 3', { a: 3 }],
          ['line 4', { a: 4 }],
        ]);
      }
    },
  );

  it('keeps what precedes the end of a file that is cut short', async () => {
    expect(await events('[1,\n{"a": "b', ['*'])).toEqual([
      ['line 1, [0]', 1],
      expect.stringMatching(/^line 2, column 9: .*cut short/),
    ]);
  });

  it('points at a missing quote, not at the end of the file', async () => {
    expect(await events('[{"a": "b},\n{"a": 1}]', ['*'])).toEqual([
      expect.stringMatching(/^line 1, column 12: .*not closed/),
    ]);
  });

  it('gives each value before it has read far past it', async () => {
    let piecesRead = 0;
    async function* text(): AsyncIterable<string> {
      yield '{"items":[';
      for (; piecesRead < 1000; piecesRead++) yield '{"a":"some text"},';
      yield '0]}';
    }
    for await (const { path } of streamJson({ ...(await sourceFileOf('a', '')), text }, [
      'items.*',
    ])) {
      expect(piecesRead - Number(path[1])).toBeLessThan(3);
    }
    expect(piecesRead).toBe(1000);
  });
});

describe('jsonShape', () => {
  it('sees a key that comes after a large array, which the head does not', async () => {
    const file = await sourceFileOf(
      'a',
      JSON.stringify({ items: Array(9000).fill({ id: 'abcdef' }), type: 'late' }),
    );
    expect([jsonHeadShape(file)?.get('items.*.id'), jsonHeadShape(file)?.has('type')]).toEqual([
      'abcdef',
      false,
    ]);
    const shape = await jsonShape(file);
    expect([shape?.keys, shape?.get('type')]).toEqual([['items', 'type'], 'late']);
  });

  it.each(['[A link](https://a.example)', '{: .no_toc }', '[1] A footnote', '[] to do'])(
    'does not take %s for JSON',
    async (text) => {
      expect(await jsonShape(await sourceFileOf('a', text))).toBeNull();
    },
  );
});
