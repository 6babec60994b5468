import { attachmentsProblem, MOST_ATTACHMENTS, type Attachment } from '@farwatch/domain';
import { randomId } from '../../database/digests';
import type { Database } from '../../database/tables';
import { DAY_MS, timeBefore } from '../../database/times';
import type { Context } from '../../http/context';
import { say, untranslated } from '../../i18n/message';
import type { Installation } from '../../installation';
import { Refusal } from '../../refusal';
import { invalid } from './invalid';

const UNSENT_DAYS = 7;
const MOST_UNSENT_BYTES = 100 * 1024 ** 2;
const LONGEST_NAME = 200;

/** Marks that reverse the text could pass `fdp.exe` off as `exe.pdf`. A long name keeps its ending. */
function plainName(written: string): string {
  const letters = [...written.replace(/[\p{Cc}\p{Cf}\p{Cs}/\\]/gu, '_').trim()];
  if (letters.length > LONGEST_NAME)
    letters.splice(LONGEST_NAME - 21, letters.length - LONGEST_NAME + 1, '…');
  return letters.join('');
}

/** Keeps a file for a draft. Past the allowance, the user's oldest unsent files make room. */
export async function holdFile(
  { db, viewer, now }: Context,
  written: string,
  bytes: Uint8Array,
): Promise<Attachment> {
  const file = { name: plainName(written), size: bytes.length };
  if (!file.name)
    throw new Refusal(
      'BAD_USER_INPUT',
      untranslated('Give the file’s name in the parameter "name".'),
    );
  const public_id = randomId();
  await db.transaction().execute(async (trx) => {
    const held = await trx
      .selectFrom('request_attachments')
      .select(['id', 'size'])
      .where('holder_id', '=', viewer.userId)
      .orderBy('id', 'desc')
      .execute();
    let total = file.size;
    const surplus = held
      .filter(({ size }) => (total += size) > MOST_UNSENT_BYTES)
      .map(({ id }) => id);
    if (surplus.length > 0)
      await trx.deleteFrom('request_attachments').where('id', 'in', surplus).execute();
    const { id } = await trx
      .insertInto('request_attachments')
      .values({ ...file, public_id, holder_id: viewer.userId, created_at: now().toISOString() })
      .returning('id')
      .executeTakeFirstOrThrow();
    await trx.insertInto('request_attachment_bytes').values({ attachment_id: id, bytes }).execute();
  });
  return { id: public_id, ...file };
}

/** A file that was sent stays. */
export async function dropHeldFile({ db, viewer }: Context, publicId: string): Promise<void> {
  await db
    .deleteFrom('request_attachments')
    .where('public_id', '=', publicId)
    .where('holder_id', '=', viewer.userId)
    .execute();
}

export async function heldFiles(
  { db, viewer }: Context,
  publicIds: readonly string[],
): Promise<Attachment[]> {
  const ids = [...new Set(publicIds)];
  if (ids.length === 0) return [];
  if (ids.length > MOST_ATTACHMENTS)
    throw invalid({ attachments: { code: 'tooMany', count: MOST_ATTACHMENTS } });
  const files = await db
    .selectFrom('request_attachments')
    .select(['public_id as id', 'name', 'size'])
    .where('public_id', 'in', ids)
    .where('holder_id', '=', viewer.userId)
    .execute();
  const lost = ids.findIndex((id) => !files.some((file) => file.id === id));
  if (lost >= 0) {
    throw new Refusal(
      'BAD_USER_INPUT',
      say('serviceRequests:attachmentGone', { number: lost + 1, count: UNSENT_DAYS }),
    );
  }
  const problem = attachmentsProblem(files);
  if (problem) throw invalid({ attachments: problem });
  return files;
}

/** Call it in the transaction that found them held. */
export async function attach(
  db: Database,
  files: readonly Attachment[],
  to: { request_id: number; message_id?: number },
): Promise<void> {
  if (files.length === 0) return;
  await db
    .updateTable('request_attachments')
    .set({ ...to, holder_id: null })
    .where(
      'public_id',
      'in',
      files.map(({ id }) => id),
    )
    .execute();
}

export async function pruneUnsentFiles({ db, now }: Installation): Promise<void> {
  const longAgo = timeBefore(now(), UNSENT_DAYS * DAY_MS);
  await db
    .deleteFrom('request_attachments')
    .where('request_id', 'is', null)
    .where('created_at', '<', longAgo)
    .execute();
}
