import fc from 'fast-check';
import { it } from 'vitest';

const SEED = Number(process.env.FARWATCH_FUZZ_SEED ?? 1);
const SCALE = Number(process.env.FARWATCH_FUZZ_SCALE ?? 1);

/** A test of `runs` inputs, times the scale. A failure prints the smallest input that it found. */
export function fuzz<Input>(
  name: string,
  runs: number,
  inputs: fc.Arbitrary<Input>,
  check: (input: Input) => void | Promise<void>,
): void {
  const property = fc.asyncProperty(inputs, async (input) => void (await check(input)));
  it(name, () => fc.assert(property, { seed: SEED, numRuns: runs * SCALE }), 120_000 * SCALE);
}

const AWKWARD = [
  ...' \t\n\r\0\\"\'',
  ...['\ud83d', '😀', 'é', 'e\u0301', 'İ', 'ß', 'ﬁ', '攻', 'ד', '\u200b', '\u00a0', '\ufeff'],
  ...['__proto__', 'constructor', '$&', '9'.repeat(25)],
];

/** Text made of a parser's own vocabulary, given between spaces, and of what trips parsers up. */
export function textOf(vocabulary: string, most = 16): fc.Arbitrary<string> {
  const unit = fc.oneof(
    { weight: 12, arbitrary: fc.constantFrom(...vocabulary.split(' '), ' ') },
    { weight: 3, arbitrary: fc.constantFrom(...AWKWARD) },
    { weight: 1, arbitrary: fc.string({ unit: 'binary', maxLength: 2 }) },
  );
  return fc.array(unit, { maxLength: most, size: 'max' }).map((units) => units.join(''));
}

/** Sound text after a few cuts, repeats and insertions. */
export function mutated(sound: string, insertions: fc.Arbitrary<string>): fc.Arbitrary<string> {
  const edit = fc.record({
    at: fc.noBias(fc.nat(sound.length)),
    length: fc.nat(12),
    copies: fc.constantFrom(0, 0, 1, 2, 40),
    inserted: insertions,
  });
  return fc
    .array(edit, { minLength: 1, maxLength: 3 })
    .map((edits) =>
      edits.reduce(
        (text, { at, length, copies, inserted }) =>
          text.slice(0, at) +
          text.slice(at, at + length).repeat(copies) +
          inserted +
          text.slice(at + length),
        sound,
      ),
    );
}

const ODD_VALUES = [
  null,
  true,
  0,
  -1,
  1e308,
  '',
  ' ',
  '__proto__',
  'constructor',
  '\0',
  '\ud83d',
  '0000-00-00',
  '9'.repeat(20),
  [],
  [null],
  [[]],
  {},
];

/** Sound JSON in which a few values are missing, or of another type. */
export function reshaped(sound: object): fc.Arbitrary<string> {
  let count = 0;
  JSON.stringify(sound, (_, value: unknown) => (count++, value));
  const change = fc.tuple(fc.noBias(fc.nat(count)), fc.constantFrom(undefined, ...ODD_VALUES));
  return fc.array(change, { minLength: 1, maxLength: 3 }).map((list) => {
    const changes = new Map(list);
    let at = 0;
    return (
      JSON.stringify(sound, (_, value: unknown) =>
        changes.has(at++) ? structuredClone(changes.get(at - 1)) : value,
      ) ?? ''
    );
  });
}
