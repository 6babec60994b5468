import { textQueryOf } from '@farwatch/domain';
import { anyOf, EVERYTHING, NOTHING, type Condition } from '../../search/engine';
import type { Viewer } from '../accounts/viewer';

/** Those that were not imported for one customer alone. */
export const SHARED_SIGHTINGS: Condition = {
  kind: 'not',
  child: { kind: 'text', fields: ['owner'], query: textQueryOf('*', false) },
};

export function sightingsIndexedFor(viewer: Viewer): Condition {
  if (!viewer.ability.can('view', 'sighting')) return NOTHING;
  if (viewer.readsForEveryCustomer) return EVERYTHING;
  return anyOf(SHARED_SIGHTINGS, {
    kind: 'oneOf',
    field: 'owner',
    values: [String(viewer.organisation.id)],
  });
}

export function maySee(viewer: Viewer, ownerId: number | null): boolean {
  const isForViewer =
    ownerId === null || ownerId === viewer.organisation.id || viewer.readsForEveryCustomer;
  return isForViewer && viewer.ability.can('view', 'sighting');
}
