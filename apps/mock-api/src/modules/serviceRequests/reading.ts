import type { ServiceRequest, ServiceRequestConnection } from '@farwatch/api-client/contract';
import type { Attachment, RequestStatus } from '@farwatch/domain';
import type { SelectQueryBuilder } from 'kysely';
import type { Tables } from '../../database/tables';
import type { Context } from '../../http/context';
import { untranslated } from '../../i18n/message';
import { Refusal } from '../../refusal';
import { answersOf, loadRequests, requireRequest, summaryOf } from './repository';

const LARGEST_PAGE = 100;

interface Paging {
  readonly pageIndex: number;
  readonly pageSize: number;
}

async function pageOf(
  { db }: Context,
  requests: SelectQueryBuilder<Tables, 'service_requests', object>,
  { pageIndex, pageSize }: Paging,
): Promise<ServiceRequestConnection> {
  if (pageIndex < 0 || pageSize < 1 || pageSize > LARGEST_PAGE) {
    throw new Refusal(
      'BAD_USER_INPUT',
      untranslated(`Pages count from 1, and hold 1 to ${LARGEST_PAGE} requests.`),
    );
  }
  const { count } = await requests
    .clearOrderBy()
    .select(({ fn }) => fn.countAll().as('count'))
    .executeTakeFirstOrThrow();
  const page = await requests
    .select('id')
    .limit(pageSize)
    .offset(Math.max(pageIndex - 1, 0) * pageSize)
    .execute();
  const rows = await loadRequests(
    db,
    page.map(({ id }) => id),
  );
  return {
    totalCount: Number(count),
    edgeCount: rows.length,
    edges: rows.map((row) => ({ node: summaryOf(row) })),
  };
}

export function listOwnRequests(
  context: Context,
  paging: Paging,
): Promise<ServiceRequestConnection> {
  const own = context.db
    .selectFrom('service_requests')
    .where('user_id', '=', context.viewer.userId)
    .where('organisation_id', '=', context.viewer.organisation.id);
  return pageOf(context, own.orderBy('created_at', 'desc').orderBy('id', 'desc'), paging);
}

export function listQueue(
  context: Context,
  status: RequestStatus,
  paging: Paging,
): Promise<ServiceRequestConnection> {
  const all = context.db.selectFrom('service_requests').where('status', '=', status);
  const ordered =
    status === 'OPEN'
      ? all
          .orderBy('is_emergency', 'desc')
          .orderBy('response_date', (order) => order.asc().nullsLast())
      : all.orderBy('updated_at', 'desc');
  return pageOf(context, ordered.orderBy('id'), paging);
}

export async function readRequest(context: Context, publicId: string): Promise<ServiceRequest> {
  const row = await requireRequest(context, publicId);
  const [messages, files] = await Promise.all([
    context.db
      .selectFrom('request_messages')
      .selectAll()
      .where('request_id', '=', row.id)
      .orderBy('id')
      .execute(),
    context.db
      .selectFrom('request_attachments')
      .selectAll()
      .where('request_id', '=', row.id)
      .orderBy('id')
      .execute(),
  ]);
  const attachedTo = (messageId: number | null): Attachment[] =>
    files
      .filter((file) => file.message_id === messageId)
      .map(({ public_id: id, name, size }) => ({ id, name, size }));
  const {
    aspect = null,
    severity = null,
    description = '',
  } = answersOf(row) as Record<string, string>;
  return {
    ...summaryOf(row),
    aspect,
    severity,
    description,
    isBrief: row.is_brief === 1,
    details: row.answers,
    attachments: attachedTo(null),
    messages: messages.map((message) => ({
      id: message.public_id,
      authorName: message.author_name,
      isFromDesk: message.is_from_desk === 1,
      closes: message.closes === 1,
      text: message.text,
      createdDate: message.created_at,
      attachments: attachedTo(message.id),
    })),
  };
}
