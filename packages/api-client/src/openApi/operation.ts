import { z } from 'zod/mini';
import { errorReply } from '../contract';
import type { Content, RestCall } from './call';
import { TAXII_TYPE, taxiiError } from './calls/feeds';
import { jsonSchemaOf, schemaOf } from './schemas';

const MEANINGS: Readonly<Record<number, string>> = {
  200: 'Done',
  201: 'Created',
  204: 'Done, with nothing to tell',
  302: 'See the Location header',
  304: 'Unchanged since the ETag in If-None-Match',
  400: 'BAD_USER_INPUT, INVALID_QUERY, INVALID_LINK, COMMON_PASSWORD, WRONG_PASSWORD, WRONG_CODE or USED_CODE',
  401: 'UNAUTHENTICATED or INVALID_CREDENTIALS',
  403: 'FORBIDDEN, OUTSIDE_SUBSCRIPTION or TWO_FACTOR_REQUIRED',
  404: 'NOT_FOUND, also for what the caller may not know of',
  406: 'The Accept header does not allow TAXII 2.1',
  409: 'CONFLICT',
  413: 'TOO_LARGE',
  429: 'TOO_MANY_REQUESTS, with a Retry-After header',
  502: 'BAD_GATEWAY',
  503: 'MAINTENANCE',
  504: 'GATEWAY_TIMEOUT',
};

const FEED_SECURITY = ['session', 'token', 'feedPassword'];
const SECURITY = { open: [], session: ['session'], feed: FEED_SECURITY, taxii: FEED_SECURITY };

function contentOf(content: Content): object {
  const byType = content instanceof z.ZodMiniType ? { 'application/json': content } : content;
  return Object.fromEntries(
    Object.entries(byType).map(([type, shape]) => [type, shape ? { schema: schemaOf(shape) } : {}]),
  );
}

function parametersOf(inPath: readonly string[], { parameters }: RestCall): object[] {
  const shapes = { ...Object.fromEntries(inPath.map((name) => [name, z.string()])), ...parameters };
  return Object.entries(shapes).map(([name, shape]) => {
    const schema = jsonSchemaOf(shape);
    return {
      name,
      in: inPath.includes(name) ? 'path' : 'query',
      required: !shape.safeParse(undefined).success,
      ...(schema.type === 'object' ? { content: { 'application/json': { schema } } } : { schema }),
    };
  });
}

function responsesOf(inPath: readonly string[], call: RestCall): object {
  const refusal = call.access === 'taxii' ? { [TAXII_TYPE]: taxiiError } : errorReply;
  const statuses = [
    ...(call.body || call.parameters ? [400] : []),
    ...(call.access === 'open' ? [] : [401, 403, 503]),
    ...(inPath.length > 0 ? [404] : []),
    ...(call.body ? [413] : []),
    ...(call.refusals ?? []),
  ];
  const all = {
    ...call.replies,
    ...Object.fromEntries(statuses.map((status) => [status, refusal])),
    default: refusal,
  };
  return Object.fromEntries(
    Object.entries<Content | null>(all).map(([status, content]) => [
      status,
      {
        description: MEANINGS[Number(status)] ?? 'Any other failure',
        ...(content && { content: contentOf(content) }),
      },
    ]),
  );
}

/** `GET /api/tokens/{id}` is `getTokensById`. */
function idOf(method: string, path: string): string {
  const words =
    path
      .replace(/^\/api/, '')
      .replace(/s\/[\da-f-]{36}/, '')
      .replaceAll('{', 'by/')
      .match(/[a-z\d]+/gi) ?? [];
  return method + words.map((word) => word.charAt(0).toUpperCase() + word.slice(1)).join('');
}

export function operationOf(method: string, path: string, tag: string, call: RestCall): object {
  const inPath = path.match(/(?<=\{)\w+/g) ?? [];
  const parameters = parametersOf(inPath, call);
  return {
    operationId: idOf(method, path),
    tags: [tag],
    summary: call.summary,
    ...(call.access && { security: SECURITY[call.access].map((scheme) => ({ [scheme]: [] })) }),
    ...(parameters.length > 0 && { parameters }),
    ...(call.body && { requestBody: { required: true, content: contentOf(call.body) } }),
    responses: responsesOf(inPath, call),
  };
}
