import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import type { Installation } from '../../installation';
import { log } from '../../monitoring/log';
import { DIED, release, type Claim } from './claims';
import { startDueRuns } from './schedule';
import type { SourceSettings } from './settings';

const CHECK_EVERY_MS = 30_000;

/** Where the server's runs are carried out. */
export interface SourceHost {
  readonly settings: SourceSettings;
  start(claim: Claim): void;
}

/** Keeps the schedules, and gives each run a process of its own, so that no request waits for it. */
export class ProcessHost implements SourceHost {
  private readonly running = new Map<ChildProcess, Promise<unknown>>();
  private checked: Promise<void> = Promise.resolve();
  private readonly timer = setInterval(() => {
    this.checked = this.checked
      .then(() => startDueRuns(this.installation, (claim) => this.start(claim)))
      .catch((err: unknown) => log.error({ err }, 'Could not start the sources that are due'));
  }, CHECK_EVERY_MS).unref();

  constructor(
    private readonly installation: Installation,
    readonly settings: SourceSettings,
    private readonly folder: string,
    /** The built `runner.ts`. */
    private readonly runner: URL,
  ) {}

  start(claim: Claim): void {
    const child = fork(this.runner, [this.folder, String(claim.sourceId), claim.runId]);
    const ended = once(child, 'exit')
      .finally(() => release(this.installation, claim, DIED))
      .catch((err: unknown) => log.error({ err }, 'Could not end the run of a source'))
      .finally(() => this.running.delete(child));
    this.running.set(child, ended);
  }

  async stop(): Promise<void> {
    clearInterval(this.timer);
    await this.checked;
    for (const child of this.running.keys()) child.kill();
    await Promise.all(this.running.values());
  }
}
