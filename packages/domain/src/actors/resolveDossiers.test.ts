import fc from 'fast-check';
import { expect, it } from 'vitest';
import { resolveDossiers, type ActorSource } from '.';

const entry = (catalogue: string, name: string, more: Partial<ActorSource> = {}): ActorSource => ({
  key: `${catalogue}/${name}`,
  catalogue,
  sourceName: catalogue,
  name,
  ...more,
});
const groups = (...sources: ActorSource[]) =>
  resolveDossiers(sources).map((d) => d.sourceKeys.join());

it.each([
  ['the same name', entry('a', 'Café 28'), entry('b', 'cafe28')],
  ['naming each other', entry('a', 'X', { aliases: ['Y'] }), entry('b', 'Y', { aliases: ['X'] })],
  [
    'a quoted id',
    entry('a', 'X', { externalIds: ['G9001'] }),
    entry('b', 'Y', { aliases: ['G9001'] }),
  ],
  ['a name that is one alias', entry('a', 'X', { aliases: ['Y'] }), entry('b', 'Y')],
])('merges on %s', (_, one, other) => {
  expect(groups(one, other)).toEqual([`${one.key},${other.key}`]);
});

it('merges nothing on a shared alias, nor on a name that two actors claim', () => {
  const [x, y] = [entry('a', 'X', { aliases: ['Z'] }), entry('b', 'Y', { aliases: ['Z'] })];
  expect(groups(x, y, entry('c', 'Z'))).toEqual(['a/X', 'b/Y', 'c/Z']);
});

it('keeps two entries of a catalogue apart when another catalogue joins them', () => {
  const both = entry('b', 'X', { aliases: ['Y', 'G9002'] });
  const y = entry('a', 'Y', { aliases: ['X'], externalIds: ['G9002'] });
  expect(groups(entry('a', 'X'), y, both)).toEqual(['a/X,b/X', 'a/Y']);
});

it('makes no dossier of a retired entry, nor of its older copies', () => {
  const older = entry('b', 'Y', { copyOf: 'y', modified: '2098' });
  const newer = entry('c', 'Y', { copyOf: 'y', modified: '2099', isRetired: true });
  expect(groups(entry('a', 'X', { isRetired: true }), older, newer)).toEqual([]);
});

it('lets the highest authority lead, unites lists and invents nothing', () => {
  const relationships = ['c/Z', 'b/Moth Team', 'gone'].map((target) => ({
    target,
    relationship: 'Part of',
  }));
  const [dossier] = resolveDossiers([
    entry('a', 'Dusk', {
      aliases: ['GREY MOTH'],
      summary: 'Second',
      origin: 'Peru',
      tools: [{ name: 'lamp', description: 'A loader' }],
      relationships,
    }),
    entry('b', 'Moth Team', {
      authority: 1,
      aliases: ['Dusk', 'Grey Moth'],
      summary: 'First',
      tools: [{ name: 'Lamp' }],
      techniques: [],
    }),
    entry('c', 'Z'),
  ]);
  expect(dossier).toStrictEqual({
    tag: 'moth-team',
    name: 'Moth Team',
    aliases: ['Dusk', 'Grey Moth'],
    summary: 'First',
    origin: 'Peru',
    tools: [{ name: 'Lamp', description: 'A loader' }],
    sourceKeys: ['b/Moth Team', 'a/Dusk'],
    sourceNames: ['b', 'a'],
    entryNames: ['Moth Team', 'Dusk'],
    relationships: [{ tag: 'z', relationship: 'Part of' }],
  });
});

it('gives the same dossiers in any order, with unique tags and one entry from a catalogue', () => {
  const name = fc.constantFrom('P', 'p', 'Q', 'R', 'S', 'T');
  const source = fc
    .tuple(fc.constantFrom('a', 'b', 'c'), name, fc.array(name, { maxLength: 3 }))
    .map(([catalogue, primary, aliases]) => entry(catalogue, primary, { aliases }));
  fc.assert(
    fc.property(fc.uniqueArray(source, { selector: ({ key }) => key }), (sources) => {
      const dossiers = resolveDossiers(sources);
      expect(resolveDossiers(sources.toReversed())).toEqual(dossiers);
      expect(new Set(dossiers.map(({ tag }) => tag)).size).toBe(dossiers.length);
      expect(dossiers.flatMap(({ sourceKeys }) => sourceKeys)).toHaveLength(sources.length);
      for (const { sourceKeys, sourceNames } of dossiers)
        expect(sourceNames).toHaveLength(sourceKeys.length);
    }),
    { seed: 5, numRuns: 500 },
  );
});
