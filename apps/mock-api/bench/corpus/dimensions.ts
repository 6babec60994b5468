import { findCountry } from '@farwatch/domain';
import type { Random } from '../../src/sample/content/random';

export interface CorpusSize {
  readonly cves: number;
  readonly reports: number;
  readonly iocs: number;
  readonly sightings: number;
  readonly actors: number;
}

export const IOCS_PER_REPORT = 50;

export function corpusSize(scale: number): CorpusSize {
  if (!(scale > 0 && scale < Infinity))
    throw new RangeError(`The scale must be a number above 0, not ${scale}.`);
  const scaled = (full: number): number => Math.max(1, Math.round(full * scale));
  return {
    cves: scaled(300_000),
    reports: scaled(20_000),
    iocs: scaled(20_000) * IOCS_PER_REPORT,
    sightings: scaled(1_000_000),
    actors: scaled(1000),
  };
}

/** The corpus covers the ten years before this instant, whenever it is generated. */
export const CORPUS_END = '2026-01-01T00:00:00.000Z';

const END = Date.parse(CORPUS_END);
const MINUTES = 3653 * 1440;

/** Two instants in order, the first likelier to be recent. */
export function period(random: Random): [start: string, end: string] {
  const age = 1 + Math.floor(random.fraction() ** 1.5 * (MINUTES - 1));
  const length = Math.floor(random.fraction() ** 3 * Math.min(age, 90 * 1440));
  const at = (minutesAgo: number): string => new Date(END - minutesAgo * 60_000).toISOString();
  return [at(age), at(age - length)];
}

export const SECTORS = [
  'Government',
  'Finance',
  'Technology',
  'Manufacturing',
  'Healthcare',
  'Energy',
  'Education',
  'Telecommunications',
  'Retail',
  'Defence',
  'Transport',
  'Media',
  'Legal',
  'Insurance',
  'Water',
  'Mining',
];

/** The commonest first. */
export const COUNTRIES =
  `US GB DE IN FR JP BR CA AU IT ES NL KR UA PL TR MX ID SG IL SA AE ZA SE CH BE VN
  TH MY PH AR CO CL PE EG NG KE MA NO FI DK AT CZ RO PT IE NZ PK BD KZ GR HU EC GH TN QA EE LV LT FJ`
    .split(/\s+/)
    .flatMap((code) => findCountry(code) ?? [])
    .map(({ commonName, region }) => ({ name: commonName, region }));
