import type { Context as HonoContext } from 'hono';
import { say, untranslated } from '../i18n/message';
import { loadViewer, type Viewer } from '../modules/accounts/viewer';
import { loadAccount, mustEnrol } from '../modules/session/account';
import { callerOf } from '../modules/session/caller';
import { userOfSession } from '../modules/session/sessions';
import { presentedToken, userOfToken } from '../modules/tokens/presented';
import { Refusal } from '../refusal';
import type { Visit } from './route';

export const ENROLMENT_PATH = '/api/user/registration/totp';
export const TWO_FACTOR_PATH = '/api/authorization/device';
/** All that a session may call while its organisation requires two-factor and it has none. */
const OPEN_BEFORE_ENROLMENT = [
  `POST ${ENROLMENT_PATH}`,
  `PUT ${ENROLMENT_PATH}`,
  `GET ${TWO_FACTOR_PATH}`,
];
/** Polling sends this header, so that an unattended page does not keep its session alive. */
const BACKGROUND_HEADER = 'x-farwatch-background';

async function userOfCookie(http: HonoContext, visit: Visit): Promise<number | undefined> {
  const userId = await userOfSession(callerOf(http, visit), !http.req.header(BACKGROUND_HEADER));
  const isHeldBack =
    userId !== undefined &&
    mustEnrol(await loadAccount(visit.db, userId)) &&
    !OPEN_BEFORE_ENROLMENT.includes(`${http.req.method} ${http.req.path}`);
  if (!isHeldBack) return userId;
  throw new Refusal('TWO_FACTOR_REQUIRED', say('account:enrolFirst'));
}

async function userOf(http: HonoContext, visit: Visit): Promise<number | undefined> {
  const token = presentedToken(http);
  return token ? userOfToken(http, visit, token) : userOfCookie(http, visit);
}

/** Rights are read afresh for each request, so that a change to them holds at once. */
export async function identify(http: HonoContext, visit: Visit): Promise<Viewer> {
  const userId = await userOf(http, visit);
  const viewer = userId === undefined ? null : await loadViewer(visit.db, userId, visit.now());
  if (viewer && (!viewer.isSample || (await visit.allowsSampleAccounts()))) return viewer;
  throw new Refusal(
    'UNAUTHENTICATED',
    untranslated('Sign in, or send an API token as "Authorization: Bearer".'),
  );
}
