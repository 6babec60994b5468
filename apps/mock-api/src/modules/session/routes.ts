import {
  codeRequest,
  sampleSignInRequest,
  signInRequest,
  type ConfigReply,
  type PermissionReply,
  type StepReply,
  type UserReply,
} from '@farwatch/api-client/contract';
import { NAMED_IOC_TYPES, rulesFor, SHAPED_IOC_TYPES } from '@farwatch/domain';
import { readSetting } from '../../database/settings';
import { signedIn } from '../../http/policy';
import { readJson } from '../../http/readJson';
import { openRoute, route, type Route } from '../../http/route';
import { consentOf } from '../aiSearch/consent';
import { sampleAccounts } from '../../sample/sampleAccounts';
import { LINK_HOURS } from '../accounts/links';
import { findUser } from '../accounts/users';
import { callerOf } from './caller';
import {
  passFirstStep,
  signInStep,
  signInWithCode,
  signInWithPassword,
  signOut,
  wrongCredentials,
} from './signIn';
import { replyWithStep } from './stepReply';

export const sessionRoutes: Route[] = [
  openRoute('GET', '/api/config', async (http, { db, config, allowsSampleAccounts }) =>
    http.json({
      vendorName: config.vendorName,
      vendorLogoUrl: config.vendorLogoUrl,
      contactEmail: config.contactEmail,
      mispUrl: config.mispUrl,
      iocTypes: [...SHAPED_IOC_TYPES, ...NAMED_IOC_TYPES],
      invitationTimeout: LINK_HOURS.invitation,
      hasSampleData: (await readSetting(db, 'sample')) === 'loaded',
      sampleAccounts: (await allowsSampleAccounts()) ? await sampleAccounts(db) : [],
    } satisfies ConfigReply),
  ),

  openRoute('POST', '/api/auth/login', async (http, visit) => {
    const { email, password } = await readJson(http, signInRequest);
    return replyWithStep(http, await signInWithPassword(callerOf(http, visit), email, password));
  }),

  openRoute('POST', '/api/auth/sample', async (http, visit) => {
    const user = await findUser(visit.db, (await readJson(http, sampleSignInRequest)).email);
    if (!user?.is_sample || !(await visit.allowsSampleAccounts())) throw wrongCredentials();
    const step = await passFirstStep(callerOf(http, visit), user.id, user.password_hash);
    if (!step) throw wrongCredentials();
    return replyWithStep(http, step);
  }),

  openRoute('POST', '/api/auth/totp', async (http, visit) => {
    const { code } = await readJson(http, codeRequest);
    return replyWithStep(http, await signInWithCode(callerOf(http, visit), code));
  }),

  openRoute('GET', '/api/auth/step', async (http, visit) =>
    http.json({ next: await signInStep(callerOf(http, visit)) } satisfies StepReply),
  ),

  openRoute('POST', '/api/auth/logout', async (http, visit) => {
    await signOut(callerOf(http, visit));
    return http.body(null, 204);
  }),

  route('GET', '/api/user/permission', signedIn, (http, { viewer: { role, switches } }) =>
    http.json({
      data: [{ role, rules: rulesFor(role), subscription: switches }],
    } satisfies PermissionReply),
  ),

  route('GET', '/api/user/detail', signedIn, async (http, { db, viewer }) =>
    http.json({
      id: viewer.publicId,
      first_name: viewer.firstName,
      surname: viewer.surname,
      email: viewer.email,
      ...(await consentOf({ db, viewer })),
      organisation_id: viewer.organisation.publicId,
      organisation_name: viewer.organisation.name,
      is_2fa_enabled: viewer.hasTwoFactor,
      language: viewer.language,
    } satisfies UserReply),
  ),
];
