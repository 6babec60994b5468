import type { ImportRecord } from '../../src/import/records';
import type { Random } from '../../src/sample/content/random';
import { COUNTRIES, period, SECTORS } from './dimensions';
import { capitalised, phrase, VOCABULARY_SIZE, wordAt, zipfRank } from './words';
import { actorAt, techniqueIdAt } from './names';

export function actorRecord(index: number, random: Random): ImportRecord {
  const [firstSeen, modified] = period(random);
  const several = <Item>(most: number, make: () => Item): Item[] => [
    ...new Set(Array.from({ length: random.between(1, most) }, make)),
  ];
  const { name, aliases, actorType } = actorAt(index);
  return {
    kind: 'actor',
    place: name,
    version: modified,
    actor: {
      key: `bench:actor:${index}`,
      catalogue: 'bench',
      sourceName: 'Benchmark corpus',
      name,
      aliases,
      actorType,
      summary: `${phrase(random, 30)}. ${phrase(random, 25)}.`,
      firstSeen,
      modified,
      origin: random.favour(COUNTRIES).name,
      targetedCountries: several(8, () => random.favour(COUNTRIES).name),
      targetedSectors: several(5, () => random.favour(SECTORS)),
      techniques: several(40, () => techniqueIdAt(zipfRank(random, 600))),
      tools: several(6, () => capitalised(wordAt(VOCABULARY_SIZE + zipfRank(random, 800)))).map(
        (tool) => ({ name: tool }),
      ),
    },
  };
}
