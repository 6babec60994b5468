import { applyEdits, resolveDossiers } from '@farwatch/domain';
import { batchesOf } from '../../database/batches';
import { readCatalogue } from '../../database/catalogues';
import { raise, readCounter } from '../../database/counters';
import { digestOf } from '../../database/digests';
import type { Database } from '../../database/tables';
import { queueForIndexing } from '../../search/indexQueue';
import { readEdits } from './edits';

/** A dossier has the id of the source that names it, and answers to its other sources' ids too. */
export const actorId = (sourceKey: string): string => digestOf(`actor:${sourceKey}`);

async function changesUnseen(db: Database): Promise<number> {
  return (await readCounter(db, 'actor')) - (await readCounter(db, 'dossiers_made_from'));
}

/** Dossiers are a function of all sources and edits together, so the order of import cannot matter. */
export async function rebuildDossiers(db: Database): Promise<void> {
  if ((await changesUnseen(db)) === 0) return;
  await db.transaction().execute(async (trx) => {
    const sourced = resolveDossiers(await readCatalogue(trx, 'actor'));
    const wanted = applyEdits(sourced, await readEdits(trx)).map((dossier) => ({
      public_id: actorId(dossier.sourceKeys[0] ?? dossier.tag),
      tag: dossier.tag,
      data: JSON.stringify(dossier),
    }));
    const stored = await trx.selectFrom('dossiers').select(['id', 'data']).execute();
    const wantedData = new Set(wanted.map(({ data }) => data));
    const storedData = new Set(stored.map(({ data }) => data));

    for (const ids of batchesOf(
      stored.filter(({ data }) => !wantedData.has(data)).map(({ id }) => id),
    )) {
      await trx.deleteFrom('dossiers').where('id', 'in', ids).execute();
      await queueForIndexing(trx, 'actors', ids);
    }
    for (const rows of batchesOf(wanted.filter(({ data }) => !storedData.has(data)))) {
      const added = await trx.insertInto('dossiers').values(rows).returning('id').execute();
      await queueForIndexing(
        trx,
        'actors',
        added.map(({ id }) => id),
      );
    }
    await raise(trx, 'dossiers');
    await raise(trx, 'dossiers_made_from', await changesUnseen(trx));
  });
}
