import type { DossierEdit, DossierValue, DossierValues } from '@farwatch/domain';
import { raise } from '../../database/counters';
import type { Context } from '../../http/context';
import type { ArgumentsOf } from '../../http/operations';
import { may } from '../../http/policy';
import { untranslated } from '../../i18n/message';
import { Refusal } from '../../refusal';
import { settle } from '../../settle';
import { checkedChanges, checkedPicture } from './checkUpdate';
import { actorDirectory } from './directory';
import { requireActor, todayOf } from './dossier';
import { deleteEdits } from './edits';

/** Stores all of an edit or none of it, and answers when search and links have caught up. */
export async function updateDossier(
  context: Context,
  { id, changes, revert, picture, isActorOfTheMonth }: ArgumentsOf<'updateDossier'>,
): Promise<void> {
  may('change', 'dossier')(context.viewer);
  const actor = await requireActor(context, id);
  const directory = await actorDirectory(context.db);
  const values = checkedChanges((changes ?? {}) as Partial<DossierValues>, {
    actor,
    directory,
    today: todayOf(context),
  });
  const both = revert?.find((field) => field in values);
  if (both)
    throw new Refusal(
      'BAD_USER_INPUT',
      untranslated(`The field ${both} is both changed and reverted.`),
    );
  const image = picture ? checkedPicture(picture) : undefined;

  const added = Object.entries(values) as [DossierEdit['field'], DossierValue][];
  const replaced = [...(revert ?? []), ...added.map(([field]) => field)];
  if (isActorOfTheMonth) added.push(['pick', '']);
  if (isActorOfTheMonth === false) replaced.push('pick');
  const isThisActors = ({ sourceKeys }: DossierEdit): boolean =>
    directory.withSourceAmong(sourceKeys) === actor;

  await context.db.transaction().execute(async (trx) => {
    await deleteEdits(
      trx,
      (edit) =>
        (edit.field === 'pick' && isActorOfTheMonth === true) ||
        (replaced.includes(edit.field) && isThisActors(edit)),
    );
    for (const [field, value] of added) {
      await trx
        .insertInto('dossier_edits')
        .values({
          source_keys: JSON.stringify(actor.sourceKeys),
          field,
          value: JSON.stringify(value),
          edited_at: context.now().toISOString(),
          edited_by: context.viewer.userId,
        })
        .execute();
    }
    if (typeof picture === 'string') {
      await trx.deleteFrom('actor_images').where('source_key', 'in', actor.sourceKeys).execute();
    }
    if (image) {
      // Under every source, so that it outlasts any one of them.
      const rows = actor.sourceKeys.map((key) => ({ ...image, source_key: key }));
      await trx.insertInto('actor_images').values(rows).execute();
    }
    await raise(trx, 'actor');
  });
  await settle(context);
}
