import { PUBLIC, type AddressedRecord } from '../../src/sample/content/audience';
import { seededRandom } from '../../src/sample/content/random';
import { actorRecord } from './actors';
import { cveRecords } from './cves';
import { corpusSize, type CorpusSize } from './dimensions';
import { audienceOfReport } from './names';
import { reportRecord } from './reports';
import { sightingRecord } from './sightings';

export { productAt } from './cves';
export { CORPUS_END, corpusSize, COUNTRIES, SECTORS, type CorpusSize } from './dimensions';
export { actorAt, audienceOfIoc, cveIdAt, iocAt, ORGANISATIONS, SUBSCRIPTIONS } from './names';
export { VOCABULARY_SIZE, wordAt } from './words';

export interface CorpusOptions {
  readonly seed: number;
  /** 1 is the full size. */
  readonly scale: number;
}

function* recordsOf(seed: number, size: CorpusSize): Generator<AddressedRecord> {
  const random = seededRandom(seed);
  for (let index = 0; index < size.actors; index++) {
    yield { record: actorRecord(index, random), audience: PUBLIC };
  }
  for (let index = 0; index < size.cves; index++) {
    for (const record of cveRecords(index, random)) yield { record, audience: PUBLIC };
  }
  for (let index = 0; index < size.reports; index++) {
    yield { record: reportRecord(index, size, random), audience: audienceOfReport(index) };
  }
  for (let index = 0; index < size.sightings; index++) {
    yield { record: sightingRecord(index, size, random), audience: PUBLIC };
  }
}

/** Makes each record when it is asked for, and keeps none. */
export function generateCorpus({ seed, scale }: CorpusOptions): Iterable<AddressedRecord> {
  const size = corpusSize(scale);
  return { [Symbol.iterator]: () => recordsOf(seed, size) };
}
