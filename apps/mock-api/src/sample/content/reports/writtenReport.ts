import { createHash } from 'node:crypto';
import type { Level, Tlp } from '@farwatch/domain';
import type { Audience } from '../audience';

export interface WrittenReport {
  /** Begins with the report's type code. */
  readonly id: string;
  readonly title: string;
  readonly daysAgo: number;
  readonly tlp: Tlp;
  readonly priority: Level;
  readonly audience: Audience;
  readonly actors: readonly string[];
  readonly categories: readonly string[];
  readonly tags: readonly string[];
  readonly sectors: readonly string[];
  readonly regions: readonly string[];
  /** Markdown. Its first paragraph is the summary, and has no markup. */
  readonly body: string;
}

/** The digest of a label, so that no sample hash belongs to a real file. */
export function inventedHash(
  label: string,
  algorithm: 'md5' | 'sha1' | 'sha256' | 'sha512' = 'sha256',
): string {
  return createHash(algorithm).update(`Farwatch sample: ${label}`).digest('hex');
}
