import type { Locale } from '@farwatch/domain';
import type { Context as HonoContext } from 'hono';
import type { Config } from '../../config';
import { clientAddress } from '../../http/clientAddress';
import { localeOf } from '../../http/language';
import type { Installation } from '../../installation';
import { cookiesOf, type Cookies } from './cookies';

const LONGEST_USER_AGENT = 500;

/** The program at the other end of a request, with the means to answer it. */
export interface Caller extends Pick<Installation, 'db' | 'now'> {
  readonly address: string | null;
  readonly userAgent: string | null;
  readonly locale: Locale;
  readonly cookies: Cookies;
}

export function callerOf(
  http: HonoContext,
  { db, now, config }: Installation & { readonly config: Config },
): Caller {
  return {
    db,
    now,
    address: clientAddress(http, config),
    userAgent: http.req.header('user-agent')?.slice(0, LONGEST_USER_AGENT) ?? null,
    locale: localeOf(http.req.raw),
    cookies: cookiesOf(http, config),
  };
}

/** Runs `work` with a caller whose `db` is one transaction. */
export function atomically<Result>(
  caller: Caller,
  work: (caller: Caller) => Promise<Result>,
): Promise<Result> {
  return caller.db.transaction().execute((db) => work({ ...caller, db }));
}
