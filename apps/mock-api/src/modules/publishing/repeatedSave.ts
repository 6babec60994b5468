import { digestOf } from '../../database/digests';
import type { Context } from '../../http/context';
import { Refusal } from '../../refusal';
import type { Held } from './held';
import { revise, type Changes } from './revision';
import { requireChangeable, requireUpload } from './rights';

// A save whose reply was lost is sent again. It must neither make a second report nor be refused.

function nullIfMissing(error: unknown): null {
  if (error instanceof Refusal && error.code === 'NOT_FOUND') return null;
  throw error;
}

/** The id of the report that this user makes under a key of the client's choosing. */
export const idForKey = ({ viewer }: Context, key: string): string =>
  digestOf(`${viewer.publicId}:${key}`);

export const findChangeable = (context: Context, id: string): Promise<Held | null> =>
  requireChangeable(context, id).catch(nullIfMissing);

/** Whether the report already is as the changes would leave it. A save uses up its upload. */
export async function holdsChanges(
  context: Context,
  held: Held,
  { form, uploadId, removesFile }: Changes,
): Promise<boolean> {
  if (uploadId && (await requireUpload(context, uploadId).catch(nullIfMissing))) return false;
  if (removesFile ? held.fileName !== null : uploadId && held.fileName === null) return false;
  return (await revise(context, held, { form })).changed.length === 0;
}
