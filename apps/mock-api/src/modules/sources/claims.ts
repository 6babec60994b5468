import { randomUUID } from 'node:crypto';
import { rm } from 'node:fs/promises';
import { hostname, tmpdir } from 'node:os';
import { join } from 'node:path';
import type { SourceRun } from '@farwatch/domain';
import { flag } from '../../database/tables';
import { say, type Message } from '../../i18n/message';
import { englishOf } from '../../i18n/translate';
import { codeOf } from '../../import/files/failure';
import type { Installation } from '../../installation';
import { log } from '../../monitoring/log';
import { Refusal } from '../../refusal';
import { lastRunOf, listSources, type SourceRow } from './repository';

/** Longer than a write may wait for the database. */
const SILENT_WHEN_DEAD_MS = 5 * 60_000;
export const DIED = say('sources:interrupted');

/** The right to run one source, which one process holds at a time. */
export interface Claim {
  readonly sourceId: number;
  readonly runId: string;
}

/** Where a run keeps its download or upload. It goes when the run ends, however that happens. */
export function workFolderOf({ runId }: Claim): string {
  return join(tmpdir(), `farwatch-source-${runId}`);
}

export function alreadyRunning({ name }: SourceRow): Refusal {
  return new Refusal('BAD_USER_INPUT', say('sources:running', { name }));
}

function hasDied({ run_host, run_pid, heartbeat_at }: SourceRow, now: Date): boolean {
  if (now.getTime() - Date.parse(heartbeat_at ?? '') > SILENT_WHEN_DEAD_MS) return true;
  try {
    // Signal 0 only asks whether the process exists.
    if (run_pid && run_host === hostname()) process.kill(run_pid, 0);
    return false;
  } catch (error) {
    return codeOf(error) === 'ESRCH';
  }
}

/** Ends a run with the counts that it last reported. It does nothing to one that has ended. */
export async function release(
  { db, now }: Installation,
  claim: Claim,
  failure: Message | null,
): Promise<void> {
  // First, since the download may be what has filled the disk.
  await rm(workFolderOf(claim), { recursive: true, force: true });
  const error = failure && englishOf(failure);
  await db.transaction().execute(async (trx) => {
    const source = await trx
      .selectFrom('sources')
      .selectAll()
      .where('run_id', '=', claim.runId)
      .executeTakeFirst();
    const run = source && lastRunOf(source);
    if (!run) return;
    const endedAt = now().toISOString();
    await trx
      .updateTable('sources')
      .set({ run_id: null, last_run: JSON.stringify({ ...run, endedAt, error, failure }) })
      .$if(run.file === null, (update) =>
        update.set({ fetch_ended_at: endedAt, has_fetch_failed: flag(error !== null) }),
      )
      .$if(run.file === null && !error, (update) => update.set({ current_to: run.startedAt }))
      .where('id', '=', claim.sourceId)
      .execute();
  });
}

export async function releaseDeadRuns(installation: Installation): Promise<void> {
  for (const source of await listSources(installation.db)) {
    if (source.run_id && hasDied(source, installation.now()))
      await release(installation, { sourceId: source.id, runId: source.run_id }, DIED);
  }
}

/** Null when another run holds the source. */
export async function claimSource(
  { db, now }: Installation,
  source: SourceRow,
  file: string | null = null,
): Promise<Claim | null> {
  const [runId, startedAt] = [randomUUID(), now().toISOString()];
  const counts = { added: 0, updated: 0, unchanged: 0, rejected: 0, rejections: [] };
  const run: SourceRun = { file, startedAt, endedAt: null, error: null, ...counts };
  const { numUpdatedRows } = await db
    .updateTable('sources')
    .set({
      run_id: runId,
      run_host: hostname(),
      run_pid: process.pid,
      heartbeat_at: startedAt,
      last_run: JSON.stringify(run),
    })
    .where('id', '=', source.id)
    .where('run_id', 'is', null)
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0 ? { sourceId: source.id, runId } : null;
}

/** Says that the run lives. False when it has been given up for dead. */
export async function beat(
  { db, now }: Pick<Installation, 'db' | 'now'>,
  { runId }: Claim,
  run?: SourceRun,
): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable('sources')
    .set({ heartbeat_at: now().toISOString(), last_run: run && JSON.stringify(run) })
    .where('run_id', '=', runId)
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0;
}

/** Keeps the claim alive for as long as the work takes. */
export async function whileBeating<Result>(
  installation: Installation,
  claim: Claim,
  work: () => Promise<Result>,
): Promise<Result> {
  const pulse = setInterval(
    () =>
      void beat(installation, claim).catch((err: unknown) =>
        log.error({ err }, 'Could not note that a run lives'),
      ),
    20_000,
  );
  try {
    return await work();
  } finally {
    clearInterval(pulse);
  }
}
