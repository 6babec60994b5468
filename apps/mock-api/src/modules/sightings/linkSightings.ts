import type { Database } from '../../database/tables';
import { queueForIndexing } from '../../search/indexQueue';
import { actorDirectory } from '../actors/directory';

/** Finds the dossier that each actor's name in the sightings means now. */
export async function linkSightings(db: Database): Promise<void> {
  const directory = await actorDirectory(db);
  for (const { name, ...stored } of await db.selectFrom('sighting_actors').selectAll().execute()) {
    const actor = directory.find(name) ?? directory.named(name);
    const link = {
      tag: actor?.tag ?? null,
      primary_name: actor?.name ?? null,
      actor_type: actor?.actorType ?? null,
    };
    if (JSON.stringify(link) === JSON.stringify(stored)) continue;
    await db.transaction().execute(async (trx) => {
      await trx.updateTable('sighting_actors').set(link).where('name', '=', name).execute();
      const sightings = await trx
        .selectFrom('sightings')
        .select('id')
        .where('actor_name', '=', name)
        .execute();
      await queueForIndexing(
        trx,
        'sightings',
        sightings.map(({ id }) => id),
      );
    });
  }
}
