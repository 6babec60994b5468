import { isIP } from 'node:net';
import type { HttpBindings } from '@hono/node-server';
import type { Context as HonoContext } from 'hono';
import type { Config } from '../config';

/** Some proxies add the port, and a dual-stack socket writes IPv4 as IPv6. */
function plainAddress(text = ''): string | null {
  const address = text
    .trim()
    .replace(/^\[(.*)\](?::\d+)?$|^([\d.]+):\d+$/, '$1$2')
    .replace(/^::ffff:(?=\d+\.)|%.*$/gi, '');
  return isIP(address) ? address : null;
}

/** Each trusted proxy appends one entry to X-Forwarded-For. What stands before those is a claim. */
export function clientAddress(http: HonoContext, { trustedProxies }: Config): string | null {
  const peer = (http.env as Partial<HttpBindings> | undefined)?.incoming?.socket.remoteAddress;
  const forwarded = trustedProxies > 0 ? http.req.header('x-forwarded-for') : undefined;
  return plainAddress(forwarded?.split(',').at(-trustedProxies)) ?? plainAddress(peer);
}

/** What a rate limit counts by: one IPv6 subscriber has a whole /64. */
export function networkOf(address: string | null): string {
  if (address === null || isIP(address) === 4) return address ?? 'unknown';
  const canonical = new URL(`http://[${address}]`).hostname.slice(1, -1);
  const [head = [], tail = []] = canonical.split('::').map((half) => half.match(/\w+/g) ?? []);
  const zeros = Array<string>(8 - head.length - tail.length).fill('0');
  return [...head, ...zeros, ...tail].slice(0, 4).join(':');
}
