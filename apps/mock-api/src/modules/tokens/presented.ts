import { FEED_PATHS } from '@farwatch/domain';
import type { Context as HonoContext } from 'hono';
import type { Installation } from '../../installation';
import { Refusal } from '../../refusal';
import { acceptToken } from './tokens';

const isFeed = ({ req }: HonoContext): boolean =>
  Object.values(FEED_PATHS).some((path) => `${req.path}/`.startsWith(`${path}/`));

/** A browser repeats Basic credentials unasked, so they count only at the feeds, which only read. */
export function presentedToken(http: HonoContext): string | undefined {
  const [, scheme = '', credentials = ''] =
    /^(Bearer|Basic)\s+(\S+)$/i.exec(http.req.header('authorization') ?? '') ?? [];
  if (scheme.toLowerCase() === 'bearer') return credentials;
  if (!scheme || !isFeed(http)) return undefined;
  // A proxy in front may use Basic for its own ends, and leave the session to say who is asking.
  return /:(fw_[\w-]+)$/.exec(Buffer.from(credentials, 'base64').toString())?.[1];
}

export async function userOfToken(
  http: HonoContext,
  { db, now }: Pick<Installation, 'db' | 'now'>,
  secret: string,
): Promise<number | undefined> {
  const token = await acceptToken(db, secret, now());
  if (token?.scope === 'feeds' && !isFeed(http))
    throw new Refusal('FORBIDDEN', 'This token reads the feeds only.');
  return token?.userId;
}
