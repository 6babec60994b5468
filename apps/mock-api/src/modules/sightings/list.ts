import type { Sighting } from '@farwatch/api-client/contract';
import { inOrderOf } from '../../database/batches';
import type { Context } from '../../http/context';
import { actorSearching, originBinding } from '../actors/actorBinding';
import { actorDirectory } from '../actors/directory';
import { findRecords } from '../search/findRecords';
import type { List } from '../search/list';
import type { Section } from '../search/section';
import { readSightings, type StoredSighting } from './rows';
import { maySee, sightingsIndexedFor } from './visibility';

async function sectionFor({ db, viewer }: Context): Promise<Section> {
  const directory = await actorDirectory(db);
  const { actor, ofActorNamed } = actorSearching(directory, viewer);
  return {
    name: 'sightings',
    collection: 'sightings',
    visible: sightingsIndexedFor(viewer),
    dateColumn: 'first_seen',
    sorts: {
      firstSeen: 'first_seen',
      date: 'first_seen',
      lastSeen: 'last_seen',
      createdAt: 'date_added',
    },
    ofActorNamed,
    bindings: {
      actor,
      actor_tag: { filter: actor.filter, present: actor.present },
      origin: originBinding(directory, viewer),
      date_added_from: { column: 'date_added' },
      first_seen_from: { column: 'first_seen' },
      last_seen_from: { column: 'last_seen' },
    },
  };
}

export async function loadSightings(
  { db, viewer }: Context,
  ids: readonly number[],
): Promise<StoredSighting[]> {
  return inOrderOf(ids, await readSightings(db, ids)).filter(({ ownerId }) =>
    maySee(viewer, ownerId),
  );
}

export const sightingList: List<Sighting> = {
  name: 'sightings',
  resource: 'sighting',
  find: async (context, request) => findRecords(context.engine, await sectionFor(context), request),
  load: loadSightings,
};
