import { LEVELS } from '@farwatch/domain';
import type { ImportRecord } from '../../src/import/records';
import type { Random } from '../../src/sample/content/random';
import { COUNTRIES, period, SECTORS, type CorpusSize } from './dimensions';
import { actorAt } from './names';
import { zipfRank } from './words';

const EVIDENCE = [
  ['C2 traffic'],
  ['DNS look-up'],
  ['C2 traffic', 'Malware sample'],
  ['Phishing e-mail'],
  ['Sinkhole contact', 'DNS look-up'],
];

export function sightingRecord(index: number, size: CorpusSize, random: Random): ImportRecord {
  const [firstSeen, lastSeen] = period(random);
  const { name: actorName, actorType } = actorAt(zipfRank(random, size.actors) - 1);
  const { name: country, region } = random.favour(COUNTRIES);
  const sector = random.favour(SECTORS);
  const key = `bench:sighting:${index}`;
  return {
    kind: 'sighting',
    place: key,
    sighting: {
      key,
      organisation: `${country} ${sector} ${zipfRank(random, 40)}`,
      sector,
      country,
      region,
      firstSeen,
      lastSeen,
      createdAt: lastSeen,
      actorName,
      actorType,
      evidence: random.favour(EVIDENCE),
      infectionConfidence: random.favour(LEVELS),
      orgConfidence: random.favour(LEVELS),
    },
  };
}
