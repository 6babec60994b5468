import type { Context } from '../../http/context';
import { say } from '../../i18n/message';
import { Refusal } from '../../refusal';
import { catchUpIndex } from '../../search/catchUpIndex';
import { audit } from '../audit/record';
import { removeRow, writeDraftRow } from './entryRows';
import { copyPart, fileAt, fileDigestOf } from './parts';
import { requireChangeable } from './rights';

/** For readers it is as if deleted. Its content moves to where only its author and admins see it. */
export async function withdrawReport(context: Context, id: string): Promise<void> {
  await context.db.transaction().execute(async (db) => {
    const held = await requireChangeable({ ...context, db }, id);
    if (held.state !== 'published') throw new Refusal('CONFLICT', say('publishing:notPublished'));
    const place = await writeDraftRow(db, held, { state: 'withdrawn', now: context.now() });
    for (const part of ['texts', 'files', 'iocs'] as const) {
      await copyPart(db, part, held.place, place);
    }
    const file = await fileAt(db, place);
    await db
      .updateTable('drafts')
      .set({ file_digest: file ? fileDigestOf(file.bytes) : null })
      .where('id', '=', place.rowId)
      .execute();
    await removeRow(db, held.place);
    await audit({ ...context, db }, 'reportWithdrawn', held.form.title);
  });
  await catchUpIndex(context, undefined, ['reports']);
}

export async function deletePublication(context: Context, id: string): Promise<void> {
  await context.db.transaction().execute(async (db) => {
    const { place, state, form } = await requireChangeable({ ...context, db }, id);
    await removeRow(db, place);
    if (state !== 'draft') await audit({ ...context, db }, 'reportDeleted', form.title);
  });
  await catchUpIndex(context, undefined, ['reports']);
}
