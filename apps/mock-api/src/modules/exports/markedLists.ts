import type { DossierSummary, Sighting } from '@farwatch/api-client/contract';
import { actorDirectory } from '../actors/directory';
import { markingsOf } from '../actors/dossier';
import type { List } from '../search/list';
import { LISTS } from '../search/lists';
import { loadSightings } from '../sightings/list';
import type { Marked } from './columns';

/** Each with the marking of its dossier's page. */
export const markedActors: List<Marked<DossierSummary>> = {
  ...LISTS.actors,
  async load(context, ids, highlighter) {
    const directory = await actorDirectory(context.db);
    const rows = await LISTS.actors.load(context, ids, highlighter);
    const markingOf = await markingsOf(
      context,
      rows.flatMap(({ tag }) => directory.find(tag) ?? []),
    );
    return rows.flatMap((row) => {
      const actor = directory.find(row.tag);
      return actor ? { ...row, tlp: markingOf(actor) } : [];
    });
  },
};

/** A sighting's marking is not stored, so each has the strictest that import lets in for its audience. */
export const markedSightings: List<Marked<Sighting>> = {
  ...LISTS.sightings,
  load: async (context, ids) =>
    (await loadSightings(context, ids)).map((sighting) => ({
      ...sighting,
      tlp: sighting.ownerId === null ? 'AMBER' : 'RED',
    })),
};
