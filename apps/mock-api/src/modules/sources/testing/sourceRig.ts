import type { SourceRun } from '@farwatch/domain';
import { TestServer } from '../../../testing/testServer';
import { claimSource, type Claim } from '../claims';
import type { Network } from '../network/request';
import { sourceNamed } from '../repository';
import { runSource } from '../runSource';
import { readSourceSettings, type SourceSettings } from '../settings';
import { MockServer } from './mockServer';

/** The real app, with every source on a mock, every name on loopback, and sleep moving the clock. */
export class SourceRig {
  server!: TestServer;
  readonly sleeps: number[] = [];
  /** The runs that the API has started. */
  readonly started: Promise<SourceRun>[] = [];
  readonly network: Network = {
    resolve: async () => [{ address: '127.0.0.1', family: 4 }],
    sleep: async (ms) => {
      this.sleeps.push(ms);
      this.pass(ms);
    },
    silenceMs: 30_000,
    deadlineMs: 60_000,
  };

  private constructor(
    readonly mock: MockServer,
    readonly settings: SourceSettings,
  ) {}

  static async start(environment: Record<string, string> = {}): Promise<SourceRig> {
    const mock = await MockServer.start();
    const rig = new SourceRig(mock, readSourceSettings({ ...mock.environment, ...environment }));
    const start = (claim: Claim): void => void rig.started.push(rig.run(claim));
    rig.server = await TestServer.start({ sources: { settings: rig.settings, start } });
    return rig;
  }

  pass(ms: number): void {
    this.server.clock.now = new Date(this.server.clock.now.getTime() + ms);
  }

  run(claim: Claim): Promise<SourceRun> {
    return runSource(this.server.installation, claim, this.settings, { network: this.network });
  }

  async sync(name: string): Promise<SourceRun> {
    const { installation } = this.server;
    const claim = await claimSource(installation, await sourceNamed(installation.db, name));
    if (!claim) throw new Error(`${name} is running.`);
    return this.run(claim);
  }

  async stop(): Promise<void> {
    await Promise.all(this.started);
    await this.mock.stop();
    await this.server.stop();
  }
}
