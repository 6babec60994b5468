import type { RequestAttachmentReply } from '@farwatch/api-client/contract';
import { MOST_ATTACHMENT_MEGABYTES, requestReference } from '@farwatch/domain';
import { HOUR_MS } from '../../database/times';
import type { Context } from '../../http/context';
import { downloadHeaders } from '../../http/download';
import { may } from '../../http/policy';
import { limitRate } from '../../http/rateLimit';
import { acceptingUpTo, route, type Route } from '../../http/route';
import { say } from '../../i18n/message';
import { Refusal } from '../../refusal';
import { audit } from '../audit/record';
import { dropHeldFile, holdFile } from './attachments';
import { loadRequests, mayRead } from './repository';

const PATH = '/api/service_request/attachment';
const UPLOADS = { most: 120, withinMs: HOUR_MS };

async function download(context: Context, publicId: string): Promise<Response> {
  const { db, viewer } = context;
  const file = await db
    .selectFrom('request_attachments')
    .selectAll()
    .where('public_id', '=', publicId)
    .executeTakeFirst();
  const [request] = await loadRequests(db, file?.request_id ? [file.request_id] : []);
  if (!file || !request || !mayRead(viewer, request)) {
    throw new Refusal('NOT_FOUND', say('serviceRequests:noAttachment'));
  }
  const { bytes } = await db
    .selectFrom('request_attachment_bytes')
    .select('bytes')
    .where('attachment_id', '=', file.id)
    .executeTakeFirstOrThrow();
  // The customer's admins read the log but not the request, so the file goes unnamed.
  const subject = `Attachment ${publicId} of request ${requestReference(request.public_id)}`;
  await audit(context, 'fileDownloaded', subject, { organisationId: request.organisation_id });
  return new Response(new Uint8Array(bytes), {
    headers: downloadHeaders(file.name, 'application/octet-stream'),
  });
}

const adds = may('add', 'servicerequest');

export const serviceRequestRoutes: Route[] = [
  acceptingUpTo(
    MOST_ATTACHMENT_MEGABYTES,
    route('POST', PATH, adds, async (http, context) => {
      const bytes = Buffer.from(await http.req.arrayBuffer());
      await limitRate(context, `requestUploads:${context.viewer.publicId}`, UPLOADS);
      const file = await holdFile(context, http.req.query('name') ?? '', bytes);
      return http.json(file satisfies RequestAttachmentReply, 201);
    }),
  ),
  route('DELETE', `${PATH}/:id`, adds, async (http, context) => {
    await dropHeldFile(context, http.req.param('id') ?? '');
    return http.body(null, 204);
  }),
  route('GET', `${PATH}/:id`, may('view', 'servicerequest'), (http, context) =>
    download(context, http.req.param('id') ?? ''),
  ),
];
