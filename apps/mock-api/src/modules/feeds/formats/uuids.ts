import { createHash } from 'node:crypto';
import { v4 } from 'uuid';

const STEM_LENGTH = 21;

/** The same parts give the same UUID everywhere. It is marked as version 4, which STIX asks for. */
export function stableUuid(...parts: readonly (string | number)[]): string {
  return v4({ random: createHash('sha256').update(JSON.stringify(parts)).digest() });
}

export const reportUuid = (publicId: string): string => stableUuid('report', publicId);

/** The start that a report's UUID shares with those of its parts, by which a part is found again. */
export const stemOf = (uuid: string): string => uuid.slice(0, STEM_LENGTH);

export function partUuid(whole: string, ...parts: readonly (string | number)[]): string {
  const stem = stemOf(whole);
  return stem + stableUuid(stem, ...parts).slice(STEM_LENGTH);
}

/** STIX forbids reviving a revoked object, so what comes back has the next `generation`. */
export function iocUuid(report: string, value: string, generation = 0): string {
  return partUuid(report, 'indicator', value, generation);
}
