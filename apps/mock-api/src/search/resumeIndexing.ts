import { readSetting, writeSetting } from '../database/settings';
import type { Database } from '../database/tables';
import type { Host } from '../jobs';
import { log } from '../monitoring/log';
import { settle } from '../settle';
import { interrupted, noteOutage } from './catchUpIndex';
import { queueEnds } from './indexQueue';
import { restartIfStranger } from './restartIfStranger';

/** Whoever queues a record indexes it. A queue that has not moved for this long has been left. */
const LEFT_AFTER_MS = 60_000;
const CLAIM_MS = 10_000;

const lastSeen = new WeakMap<Database, { readonly ends: string; readonly since: number }>();

/** Null when the queue is empty. */
async function timeStill({ db, now }: Host): Promise<number | null> {
  const { first, last } = await queueEnds(db);
  const ends = `${first} ${last}`;
  const before = lastSeen.get(db);
  const since = before?.ends === ends ? before.since : now().getTime();
  lastSeen.set(db, { ends, since });
  return last === 0 ? null : now().getTime() - since;
}

/** The others then see the queue move, and leave it alone. */
function claim({ db, now }: Host): Promise<boolean> {
  return db.transaction().execute(async (trx) => {
    const claimedAt = Number(await readSetting(trx, 'index_resumed_at'));
    if (Math.abs(now().getTime() - claimedAt) < CLAIM_MS) return false;
    await writeSetting(trx, 'index_resumed_at', String(now().getTime()));
    return true;
  });
}

/** Refills a lost index, and indexes what an outage or a killed process left in the queue. */
export async function resumeIndexing(host: Host): Promise<void> {
  const { db, signal } = host;
  try {
    const stillMs = await timeStill(host);
    const isEmptied = await restartIfStranger(host);
    const isBack = interrupted.delete(db);
    if (isBack) log.warn('OpenSearch is back');
    const isLeft = stillMs !== null && (isBack || stillMs >= LEFT_AFTER_MS);
    if (isEmptied || (isLeft && (await claim(host))))
      await settle(host, () => signal?.throwIfAborted());
  } catch (error) {
    if (!signal?.aborted) noteOutage(db, error);
  }
}
