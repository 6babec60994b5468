import {
  sampleSignInRequest,
  signInRequest,
  type ConfigReply,
  type PermissionReply,
  type UserReply,
} from '@farwatch/api-client/contract';
import { NAMED_IOC_TYPES, rulesFor, SHAPED_IOC_TYPES } from '@farwatch/domain';
import type { Context as HonoContext } from 'hono';
import { deleteCookie, getCookie, setCookie } from 'hono/cookie';
import { readSetting } from '../../database/settings';
import { SESSION_COOKIE } from '../../http/identify';
import { signedIn } from '../../http/policy';
import { readJson } from '../../http/readJson';
import { openRoute, route, type Route, type Visit } from '../../http/route';
import { Refusal } from '../../refusal';
import { sampleAccounts } from '../../sample/sampleAccounts';
import { isPassword } from '../accounts/passwords';
import { findUser } from '../accounts/users';
import { loadViewer } from '../accounts/viewer';
import { endSession, SESSION_LIFE_MS, startSession } from './credentials';

const wrongCredentials = (): Refusal =>
  new Refusal('INVALID_CREDENTIALS', 'The e-mail address or the password is not correct.');

async function signIn(http: HonoContext, { db, now }: Visit, userId: number): Promise<Response> {
  if (!(await loadViewer(db, userId, now()))) throw wrongCredentials();
  const previous = getCookie(http, SESSION_COOKIE);
  if (previous) await endSession(db, previous);
  setCookie(
    http,
    SESSION_COOKIE,
    await startSession(db, userId, now(), http.req.header('user-agent')),
    {
      httpOnly: true,
      sameSite: 'Lax',
      secure: http.req.url.startsWith('https:') || http.req.header('x-forwarded-proto') === 'https',
      path: '/',
      maxAge: SESSION_LIFE_MS / 1000,
    },
  );
  return http.body(null, 204);
}

export const sessionRoutes: Route[] = [
  openRoute('GET', '/api/health', async (http, { db }) => {
    await readSetting(db, 'index_id');
    return http.json({ status: 'ok' });
  }),

  openRoute('GET', '/api/config', async (http, { db, config, allowsSampleAccounts }) =>
    http.json({
      vendorName: config.vendorName,
      vendorLogoUrl: config.vendorLogoUrl,
      contactEmail: config.contactEmail,
      mispUrl: config.mispUrl,
      iocTypes: [...SHAPED_IOC_TYPES, ...NAMED_IOC_TYPES],
      hasSampleData: (await readSetting(db, 'sample')) === 'loaded',
      sampleAccounts: (await allowsSampleAccounts()) ? await sampleAccounts(db) : [],
    } satisfies ConfigReply),
  ),

  openRoute('POST', '/api/auth/login', async (http, visit) => {
    const { email, password } = await readJson(http, signInRequest);
    const user = await findUser(visit.db, email);
    if (!(await isPassword(password, user?.password_hash)) || !user) throw wrongCredentials();
    return signIn(http, visit, user.id);
  }),

  openRoute('POST', '/api/auth/sample', async (http, visit) => {
    const user = await findUser(visit.db, (await readJson(http, sampleSignInRequest)).email);
    if (!user?.is_sample || !(await visit.allowsSampleAccounts())) throw wrongCredentials();
    return signIn(http, visit, user.id);
  }),

  openRoute('POST', '/api/auth/logout', async (http, { db }) => {
    const secret = deleteCookie(http, SESSION_COOKIE, { path: '/' });
    if (secret) await endSession(db, secret);
    return http.body(null, 204);
  }),

  route('GET', '/api/user/permission', signedIn, (http, { viewer: { role, switches } }) =>
    http.json({
      data: [{ role, rules: rulesFor(role), subscription: switches }],
    } satisfies PermissionReply),
  ),

  route('GET', '/api/user/detail', signedIn, (http, { viewer }) =>
    http.json({
      id: viewer.publicId,
      first_name: viewer.firstName,
      surname: viewer.surname,
      email: viewer.email,
      ai_search_consent: null,
      ai_search_consent_date: null,
      organisation_id: viewer.organisation.publicId,
      organisation_name: viewer.organisation.name,
      is_2fa_enabled: false,
    } satisfies UserReply),
  ),
];
