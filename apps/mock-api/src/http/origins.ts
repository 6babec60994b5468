import type { HttpBindings } from '@hono/node-server';
import type { Context as HonoContext, MiddlewareHandler } from 'hono';
import { untranslated } from '../i18n/message';
import { Refusal } from '../refusal';

const PROXY_HEADER =
  /^(?:forwarded|via|x-forwarded-.*|x-original-.*|cdn-loop|.*-(?:real|client|connecting)-ip)$/;

export function isLoopback(host: string): boolean {
  return /^(?:localhost|(?:::ffff:)?127(?:\.\d{1,3}){3}|::1|\[::1\])$/i.test(host);
}

/** The Host header counts too, because a hostile name can be made to resolve to this machine. */
export function cameFromThisMachine(http: HonoContext): boolean {
  const address = (http.env as Partial<HttpBindings> | undefined)?.incoming?.socket.remoteAddress;
  return (
    isLoopback(address ?? '') &&
    isLoopback(new URL(http.req.url).hostname) &&
    !Object.keys(http.req.header()).some((name) => PROXY_HEADER.test(name))
  );
}

function isFromAnotherSite(http: HonoContext): boolean {
  const site = http.req.header('sec-fetch-site');
  if (site) return site !== 'same-origin' && site !== 'none';
  const origin = http.req.header('origin');
  if (!origin) return false;
  const hosts = [new URL(http.req.url).host, http.req.header('x-forwarded-host')];
  return !URL.canParse(origin) || !hosts.includes(new URL(origin).host);
}

/** Another site's page must not act with the user's cookie. It cannot add a token to a request. */
export const refuseOtherSites: MiddlewareHandler = async (http, next) => {
  const isReading = ['GET', 'HEAD'].includes(http.req.method);
  const hasToken = /^Bearer\s/i.test(http.req.header('authorization') ?? '');
  if (!isReading && !hasToken && isFromAnotherSite(http)) {
    throw new Refusal('FORBIDDEN', untranslated('A request from another site needs an API token.'));
  }
  await next();
};
