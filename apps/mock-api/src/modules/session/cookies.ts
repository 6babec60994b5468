import type { Context as HonoContext } from 'hono';
import { getCookie, setCookie } from 'hono/cookie';
import type { Config } from '../../config';

const NAMES = {
  session: 'farwatch_session',
  challenge: 'farwatch_challenge',
  browser: 'farwatch_browser',
};
type Cookie = keyof typeof NAMES;

export interface Cookies {
  read(cookie: Cookie): string | undefined;
  write(cookie: Cookie, value: string, lifeMs: number): void;
  clear(cookie: Cookie): void;
}

function isOverTls(http: HonoContext, { publicUrl }: Config): boolean {
  const { protocol, host } = new URL(http.req.url);
  const published = new URL(publicUrl);
  return (
    protocol === 'https:' ||
    http.req.header('x-forwarded-proto')?.startsWith('https') === true ||
    (published.protocol === 'https:' && published.host === host)
  );
}

/** Over TLS they are Secure and named `__Host-…`, which no neighbouring subdomain can set. */
export function cookiesOf(http: HonoContext, config: Config): Cookies {
  const prefix = isOverTls(http, config) ? 'host' : undefined;
  const write: Cookies['write'] = (cookie, value, lifeMs) =>
    setCookie(http, NAMES[cookie], value, {
      prefix,
      httpOnly: true,
      sameSite: 'Lax',
      path: '/',
      maxAge: lifeMs / 1000,
    });
  return {
    read: (cookie) => getCookie(http, NAMES[cookie], prefix),
    write,
    clear: (cookie) => write(cookie, '', 0),
  };
}
