import type { MutationReplyToServiceRequestArgs } from '@farwatch/api-client/contract';
import { displayNameOf, messageProblem, type RequestStatus } from '@farwatch/domain';
import { randomId } from '../../database/digests';
import { flag } from '../../database/tables';
import { HOUR_MS } from '../../database/times';
import type { Context } from '../../http/context';
import { forbidden } from '../../http/policy';
import { limitRate } from '../../http/rateLimit';
import { notifyInInbox } from '../alerts/inbox';
import { attach, heldFiles } from './attachments';
import { invalid } from './invalid';
import { REQUEST_ANSWERED, tellDesk } from './letters';
import { isCustomerOf, requireRequest, responseAddressesOf, type RequestRow } from './repository';
import { earlierSend, sendOf } from './sendOnce';

const REPLIES = { most: 60, withinMs: HOUR_MS };

async function announce(
  context: Context,
  request: RequestRow,
  messageId: number,
  status: RequestStatus,
): Promise<void> {
  const { db, now } = context;
  const about = { requestId: request.id, messageId };
  if (status === 'OPEN') return tellDesk(context, about);
  for (const address of responseAddressesOf(request)) {
    await REQUEST_ANSWERED.queue(db, { userId: request.user_id, address }, about, now());
  }
  await notifyInInbox(db, request.user_id, { kind: 'request', id: request.id }, now());
}

/** `status` is what the message leaves the request in: `OPEN` for a customer's, else the desk's. */
export async function addMessage(
  context: Context,
  { id, text, attachmentIds, idempotencyKey }: MutationReplyToServiceRequestArgs,
  status: RequestStatus,
): Promise<void> {
  const { db, viewer, now } = context;
  const request = await requireRequest(context, id);
  const [isFromDesk, closes] = [status !== 'OPEN', status === 'CLOSED'];
  if (!isFromDesk && !isCustomerOf(viewer, request)) throw forbidden();
  const plain = text.replaceAll('\0', '').trim();
  const problem = messageProblem(plain, closes);
  if (problem) throw invalid({ text: problem });
  const send = sendOf(viewer, idempotencyKey, [id, plain, status, attachmentIds]);
  if (await earlierSend(db, 'request_messages', send)) return;
  if (!isFromDesk) await limitRate(context, `requestReplies:${viewer.publicId}`, REPLIES);

  await db.transaction().execute(async (trx) => {
    const within = { ...context, db: trx };
    if (await earlierSend(trx, 'request_messages', send)) return;
    const files = await heldFiles(within, attachmentIds ?? []);
    const wasClosed = (await requireRequest(within, id)).status === 'CLOSED';
    if (closes && wasClosed && plain === '' && files.length === 0) return;
    const at = now().toISOString();
    const message = await trx
      .insertInto('request_messages')
      .values({
        ...send,
        public_id: randomId(),
        request_id: request.id,
        author_name: displayNameOf(viewer) ?? viewer.email,
        is_from_desk: flag(isFromDesk),
        closes: flag(closes),
        text: plain,
        created_at: at,
      })
      .returning('id')
      .executeTakeFirstOrThrow();
    await attach(trx, files, { request_id: request.id, message_id: message.id });
    await trx
      .updateTable('service_requests')
      .set({ status, updated_at: at })
      .where('id', '=', request.id)
      .execute();
    await announce(within, request, message.id, status);
  });
}
