import { isDiskFull } from '../../database/storageFaults';
import { DAY_MS } from '../../database/times';
import type { Context } from '../../http/context';
import { limitRate } from '../../http/rateLimit';
import { Refusal } from '../../refusal';
import { audit } from '../audit/record';

const ONCE_A_DAY = { most: 1, withinMs: DAY_MS };

/** Tools poll every few minutes, so the audit log gets one row a day for each user and feed. */
export async function noteRead(context: Context, feed: string): Promise<void> {
  try {
    await limitRate(context, `feed-read:${context.viewer.publicId}:${feed}`, ONCE_A_DAY);
  } catch (error) {
    if (error instanceof Refusal || isDiskFull(error)) return;
    throw error;
  }
  await audit(context, 'feedRead', feed, { detail: 'Further reads within a day are not listed.' });
}
