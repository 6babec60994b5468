import type { Tlp } from '@farwatch/domain';
import type { ImportRecord } from '../../records';

/** Dossiers and sightings reach every subscriber, so these stay out of them. */
export function isRestricted(tlp: Tlp | null | undefined): boolean {
  return tlp === 'RED' || tlp === 'AMBER+STRICT';
}

/** Why a record may not go to a subscription's readers, or null when it may. */
export function whyNotShareable(record: ImportRecord): string | null {
  const forNamed = (tlp?: Tlp): string =>
    `TLP:${tlp} is for named recipients: import it with --organisation`;
  switch (record.kind) {
    case 'report':
      return record.report.tlp === 'RED' ? forNamed('RED') : null;
    case 'sighting':
      return isRestricted(record.sighting.tlp) ? forNamed(record.sighting.tlp) : null;
    case 'actor':
      return isRestricted(record.actor.tlp)
        ? `the actor is marked TLP:${record.actor.tlp}, and every customer reads dossiers`
        : null;
    default:
      return null;
  }
}
