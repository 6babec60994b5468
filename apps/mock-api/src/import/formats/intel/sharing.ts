import type { Tlp } from '@farwatch/domain';

/** Dossiers and sightings reach every subscriber, so these stay out of them. */
export function isRestricted(tlp: Tlp | null | undefined): boolean {
  return tlp === 'RED' || tlp === 'AMBER+STRICT';
}
