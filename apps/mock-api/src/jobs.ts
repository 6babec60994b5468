import { setTimeout as sleep } from 'node:timers/promises';
import type { Config } from './config';
import type { Installation } from './installation';
import { pruneAlerts, runAlerts } from './modules/alerts/mailAlerts';
import { deliverMail, pruneOutbox } from './modules/mail/deliver';
import { pruneUnsentFiles } from './modules/serviceRequests/attachments';
import { pruneUploads } from './modules/publishing/upload/propose';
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
  { everyMs: 3_600_000, run: pruneOutbox },
  { everyMs: 3_600_000, run: pruneUploads },
  { everyMs: 3_600_000, run: pruneAlerts },
  { everyMs: 3_600_000, run: pruneUnsentFiles },
];

/** Returns a function that stops them, and waits for those under way. */
export function startJobs(installation: Installation, config: Config): () => Promise<void> {
  const stopping = new AbortController();
  const { signal } = stopping;
  const loops = JOBS.map(async ({ everyMs, run }) => {
    while (!signal.aborted) {
      await run({ ...installation, config, signal }).catch((error: unknown) =>
        console.error(`The job ${run.name} failed, and will be tried again:`, error),
      );
      await sleep(everyMs, undefined, { signal }).catch(() => {});
    }
  });
  return async () => {
    stopping.abort();
    await Promise.all(loops);
  };
}
