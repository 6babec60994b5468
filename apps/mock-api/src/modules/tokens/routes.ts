import { newTokenRequest } from '@farwatch/api-client/contract';
import type { Context as HonoContext } from 'hono';
import type { Context } from '../../http/context';
import { signedIn } from '../../http/policy';
import { readJson } from '../../http/readJson';
import { route, type Route } from '../../http/route';
import { untranslated } from '../../i18n/message';
import { Refusal } from '../../refusal';
import { audit } from '../audit/record';
import { ownerOf, provePassword } from '../profile/proof';
import { notify } from '../session/notices';
import { issueToken } from './issueToken';
import { presentedToken } from './presented';
import { listTokens, revokeToken } from './tokens';

/** A stolen token could otherwise outlive its own expiry or revocation, or lock out the others. */
function requireSession(http: HonoContext): void {
  if (presentedToken(http))
    throw new Refusal(
      'FORBIDDEN',
      untranslated('A token cannot make or revoke tokens. Sign in to do that.'),
    );
}

const tokensOf = ({ db, viewer, now }: Context) => listTokens(db, viewer.userId, now());

export const tokenRoutes: Route[] = [
  route('GET', '/api/tokens', signedIn, async (http, context) =>
    http.json({ tokens: await tokensOf(context) }),
  ),

  route('POST', '/api/tokens', signedIn, async (http, context) => {
    requireSession(http);
    const { password, ...draft } = await readJson(http, newTokenRequest);
    const { caller, account } = await ownerOf(http, context);
    await provePassword(caller, account, { password });
    const secret = await issueToken(context, context.viewer, draft);
    await notify(caller, account.userId, 'tokenCreated');
    return http.json({ secret, tokens: await tokensOf(context) }, 201);
  }),

  route('DELETE', '/api/tokens/:id', signedIn, async (http, context) => {
    requireSession(http);
    await context.db.transaction().execute(async (db) => {
      const name = await revokeToken(db, context.viewer.userId, http.req.param('id') ?? '');
      await audit({ ...context, db }, 'tokenRevoked', name ?? context.viewer.email);
    });
    return http.json({ tokens: await tokensOf(context) });
  }),
];
