import type { HttpBindings } from '@hono/node-server';
import type { Context as HonoContext } from 'hono';
import { proxy } from 'hono/proxy';
import { untranslated } from '../i18n/message';
import { log } from '../monitoring/log';
import { requestTraces } from '../monitoring/requestTrace';
import { REQUEST_ID_HEADER } from '../monitoring/traceRequests';
import { Refusal } from '../refusal';

/** Adds what a backend needs to know of the original request, as any proxy does. */
function forwardedHeaders(http: HonoContext): Headers {
  const headers = new Headers(http.req.raw.headers);
  const { host, protocol } = new URL(http.req.url);
  const peer = (http.env as Partial<HttpBindings> | undefined)?.incoming?.socket.remoteAddress;
  headers.append('x-forwarded-for', peer ?? 'unknown');
  if (!headers.has('x-forwarded-host')) headers.set('x-forwarded-host', host);
  if (!headers.has('x-forwarded-proto')) headers.set('x-forwarded-proto', protocol.slice(0, -1));
  headers.set(REQUEST_ID_HEADER, requestTraces.getStore()?.requestId ?? '');
  // These concern one connection, and fetch refuses them.
  for (const name of ['host', 'expect', 'connection', 'keep-alive', 'transfer-encoding', 'upgrade'])
    headers.delete(name);
  return headers;
}

/** Passes a request on, and streams both ways. The browser sees one origin, so cookies just work. */
export async function passToBackend(http: HonoContext, backendUrl: string): Promise<Response> {
  const { pathname, search } = new URL(http.req.url);
  const { raw } = http.req;
  try {
    return await proxy(`${backendUrl}${pathname}${search}`, {
      raw,
      headers: forwardedHeaders(http),
      redirect: 'manual',
    });
  } catch (error) {
    if (!raw.signal.aborted) log.error({ err: error }, 'The backend did not answer');
    throw new Refusal(
      'BAD_GATEWAY',
      untranslated('The backend did not answer. Please try again later.'),
    );
  }
}
