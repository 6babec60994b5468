import { FEED_PATHS } from '@farwatch/domain';
import type { Context as HonoContext } from 'hono';
import { untranslated } from '../../i18n/message';
import type { Installation } from '../../installation';
import { Refusal } from '../../refusal';
import { acceptToken } from './tokens';

const isFeed = ({ req }: HonoContext): boolean =>
  Object.values(FEED_PATHS).some((path) => `${req.path}/`.startsWith(`${path}/`));

/**
 * Feed readers have ways of their own: Basic, `Token`, or the token alone as MISP sends a key. A
 * browser repeats Basic credentials unasked, so these count only at the feeds, which only read.
 */
export function presentedToken(http: HonoContext): string | undefined {
  const header = http.req.header('authorization') ?? '';
  const bearer = /^Bearer\s+(\S+)$/i.exec(header)?.[1];
  if (bearer || !isFeed(http)) return bearer;
  const basic = /^Basic\s+(\S+)$/i.exec(header)?.[1];
  // Credentials that hold no token may be meant for a proxy in front.
  if (basic) return /:(fw_[\w-]+)$/.exec(Buffer.from(basic, 'base64').toString())?.[1];
  return /^(?:Token\s+)?(fw_\S+)$/i.exec(header)?.[1];
}

export async function userOfToken(
  http: HonoContext,
  { db, now }: Pick<Installation, 'db' | 'now'>,
  secret: string,
): Promise<number | undefined> {
  const token = await acceptToken(db, secret, now());
  if (token?.scope === 'feeds' && !isFeed(http))
    throw new Refusal('FORBIDDEN', untranslated('This token reads the feeds only.'));
  return token?.userId;
}
