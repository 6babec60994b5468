import { textOf } from '../intel/looseJson';

/** Galaxies and warninglists count their editions. Padded, 10 sorts after 9 as text too. */
export function listVersion(version: unknown): string {
  return (textOf(version) ?? '').padStart(16, '0');
}
