import { findCountry, LEVELS } from '@farwatch/domain';
import type { ImportRecord } from '../../import/records';
import { ACTORS } from './actors';
import type { Calendar } from './calendar';
import { seededRandom } from './random';

const COUNT = 4200;
const OLDEST_DAYS = 730;

const EVIDENCE = [
  'C2 traffic',
  'DNS look-up',
  'Sinkhole contact',
  'Malware sample',
  'Phishing e-mail',
  'Stolen credentials',
  'Leak site listing',
];
const COUNTRIES = [...new Set(ACTORS.flatMap((actor) => actor.countries))];
const SECTORS = [...new Set(ACTORS.flatMap((actor) => actor.sectors))];

/** Mostly where each actor's dossier says that it works, and denser towards today. */
export function* sightingRecords(calendar: Calendar): Generator<ImportRecord> {
  const random = seededRandom(51);
  for (let index = 0; index < COUNT; index++) {
    const actor = random.favour(ACTORS);
    const country = random.chance(0.8) ? random.favour(actor.countries) : random.pick(COUNTRIES);
    const sector = random.favour(random.chance(0.85) ? actor.sectors : SECTORS);
    const age = Math.min(OLDEST_DAYS * (1 - (index + 1) / COUNT) ** 1.6, actor.yearsActive * 365);
    const sightingId = `SG-${100_001 + index}`;
    yield {
      kind: 'sighting',
      place: sightingId,
      sighting: {
        key: `sample:${sightingId}`,
        sightingId,
        organisation: `Sample ${country} ${sector} ${random.between(1, 4)}`,
        sector,
        country,
        region: findCountry(country)?.region,
        firstSeen: calendar.instant(age),
        lastSeen: calendar.instant(Math.max(0, age - random.fraction() ** 3 * 45)),
        createdAt: calendar.instant(Math.max(0, age - random.fraction() * 2)),
        actorName: actor.name,
        actorType: actor.actorType,
        evidence: [
          ...new Set(
            Array.from({ length: random.favour([1, 2, 3]) }, () => random.favour(EVIDENCE)),
          ),
        ],
        infectionConfidence: random.favour(LEVELS),
        orgConfidence: random.favour(LEVELS),
      },
    };
  }
}
