import type { Context as HonoContext } from 'hono';
import { getCookie } from 'hono/cookie';
import { loadViewer, type Viewer } from '../modules/accounts/viewer';
import { userOfSession } from '../modules/session/credentials';
import { userOfToken } from '../modules/tokens/tokens';
import { Refusal } from '../refusal';
import type { Visit } from './route';

export const SESSION_COOKIE = 'farwatch_session';
/** Polling sends this header, so that an unattended page does not keep its session alive. */
const BACKGROUND_HEADER = 'x-farwatch-background';

async function userOf(http: HonoContext, { db, now }: Visit): Promise<number | undefined> {
  const token = /^Bearer\s+(\S+)$/i.exec(http.req.header('authorization') ?? '')?.[1];
  if (token) return userOfToken(db, token);
  const secret = getCookie(http, SESSION_COOKIE);
  return secret ? userOfSession(db, secret, now(), !http.req.header(BACKGROUND_HEADER)) : undefined;
}

/** Rights are read afresh for each request, so that a change to them holds at once. */
export async function identify(http: HonoContext, visit: Visit): Promise<Viewer> {
  const userId = await userOf(http, visit);
  const viewer = userId === undefined ? null : await loadViewer(visit.db, userId, visit.now());
  if (viewer && (!viewer.isSample || (await visit.allowsSampleAccounts()))) return viewer;
  throw new Refusal('UNAUTHENTICATED', 'Sign in, or send an API token as "Authorization: Bearer".');
}
