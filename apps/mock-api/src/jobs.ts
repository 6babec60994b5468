import { setTimeout as sleep } from 'node:timers/promises';
import type { Config } from './config';
import { HOUR_MS } from './database/times';
import type { Installation } from './installation';
import { pruneAlerts, runAlerts } from './modules/alerts/mailAlerts';
import { pruneAuditLog } from './modules/audit/prune';
import { deliverMail, pruneOutbox } from './modules/mail/deliver';
import { pruneUnsentFiles } from './modules/serviceRequests/attachments';
import { pruneUploads } from './modules/publishing/upload/propose';
import { log } from './monitoring/log';
import type { Metrics } from './monitoring/metrics';
import { resumeIndexing } from './search/resumeIndexing';

/** What a job is given. */
export interface Host extends Installation {
  readonly config: Config;
  /** A long job stops between steps once this is aborted. */
  readonly signal?: AbortSignal;
}

/** Every server runs each, so a job claims its work in the database. */
interface Job {
  readonly everyMs: number;
  readonly run: (host: Host) => Promise<unknown>;
}

const JOBS: readonly Job[] = [
  { everyMs: 500, run: deliverMail },
  { everyMs: 1000, run: runAlerts },
  { everyMs: 2000, run: resumeIndexing },
  { everyMs: HOUR_MS, run: pruneOutbox },
  { everyMs: HOUR_MS, run: pruneUploads },
  { everyMs: HOUR_MS, run: pruneAlerts },
  { everyMs: HOUR_MS, run: pruneUnsentFiles },
  { everyMs: HOUR_MS, run: pruneAuditLog },
];

/** Returns a function that stops them, and waits for those under way. */
export function startJobs(
  installation: Installation,
  config: Config,
  metrics?: Metrics,
): () => Promise<void> {
  const stopping = new AbortController();
  const { signal } = stopping;
  const loops = JOBS.map(async ({ everyMs, run }) => {
    const job = run.name;
    let failures = 0;
    while (!signal.aborted) {
      const started = performance.now();
      try {
        await run({ ...installation, config, signal });
        if (failures > 0) log.warn({ job, failures }, 'A job works again');
        failures = 0;
      } catch (err) {
        // The 1st, 2nd, 4th, 8th… in a row, so that an outage does not flood the log.
        if (Number.isInteger(Math.log2(++failures)))
          log.error({ job, failures, err }, 'A job failed, and will be tried again');
      }
      metrics?.countJob(job, failures > 0, (performance.now() - started) / 1000);
      await sleep(everyMs, undefined, { signal }).catch(() => {});
    }
  });
  return async () => {
    stopping.abort();
    await Promise.all(loops);
  };
}
