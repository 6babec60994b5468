import { resolve } from 'node:path';
import type { Outbox } from '@farwatch/domain';
import type { Context } from '../../http/context';
import type { ArgumentsOf } from '../../http/operations';
import { mailFolderOf } from '../mail/transport';
import { containing } from './containing';
import { readRange } from './listing';

/** Neither a letter's `params` nor the SMTP server's password leave through here. */
export async function readOutbox(
  args: ArgumentsOf<'outbox'>,
  { db, config, folder, now }: Context,
): Promise<Outbox> {
  const { offset, size } = readRange(args, now());
  const all = db.selectFrom('outbox');
  const countOf = async (query: typeof all): Promise<number> =>
    Number((await query.select(db.fn.countAll().as('count')).executeTakeFirstOrThrow()).count);
  let found = all.where(containing(args.search, ['address', 'subject']));
  if (args.state) found = found.where('state', '=', args.state);
  const rows = await found
    .select(['public_id as id', 'kind', 'address', 'subject', 'state', 'attempts'])
    .select(['last_error as lastError', 'created_at as createdAt', 'next_attempt_at'])
    .orderBy('outbox.id', 'desc')
    .limit(size)
    .offset(offset)
    .execute();
  return {
    smtpHost: config.smtpUrl && new URL(config.smtpUrl).host,
    folder: config.smtpUrl ? null : resolve(mailFolderOf(folder)),
    failedCount: await countOf(all.where('state', '=', 'failed')),
    totalCount: await countOf(found),
    content: rows.map(({ next_attempt_at, ...row }) => ({
      ...row,
      nextAttemptAt: row.state === 'queued' ? next_attempt_at : null,
    })),
  };
}
