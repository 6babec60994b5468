import { actorAt, cveIdAt, iocAt, wordAt, type CorpusSize } from './corpus';
import type { Indicator } from '@farwatch/domain';

/** In 68% of CVEs down to a third. */
export const common = (index: number): string => wordAt(1 + (index % 5));
/** In 12% down to 0.7%. */
export const middling = (index: number): string => wordAt(20 + ((index * 7) % 400));
/** In about one of 10,000. */
export const rare = (index: number): string => wordAt(20_000 + ((index * 31) % 20_000));

/** Half of them are past the end of the corpus, and so unknown. */
export const someIoc = (index: number, size: CorpusSize): Indicator =>
  iocAt((index * 7919) % (size.iocs * 2));

export function federatedTerm(index: number, size: CorpusSize): string {
  const terms = [
    common(index),
    middling(index),
    rare(index),
    someIoc(index, size).original,
    actorAt(index % size.actors).name,
    cveIdAt((index * 4999) % size.cves),
    `${middling(index)} ${middling(index + 1)}`,
  ];
  return terms[index % terms.length] ?? '';
}
