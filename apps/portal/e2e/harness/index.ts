import { test as base, expect } from '@playwright/test';
import { startServer, type Server } from './server';

export { expect };
export { expectAccessible } from './accessibility';
export * from './shell';

/** The sample's users. The three consumers are in organisations with different subscriptions. */
export const ACCOUNTS = {
  GLBADM: 'ada@farwatch.example',
  GLBACCTMNGMT: 'gus@farwatch.example',
  CNTRBR: 'cora@farwatch.example',
  ORGADM: 'olive@quillfeather.example',
  ORGACCTMNGMT: 'max@quillfeather.example',
  /** Every subscription. */
  CNTNT: 'quinn@quillfeather.example',
  /** Public and infrastructure reports, and every switch. */
  utilityConsumer: 'tess@tidewrack.example',
  /** Public reports only: no actors, sightings, CVEs or feed. */
  hospitalConsumer: 'pip@puddlecombe.example',
} as const;

interface Fixtures {
  /** Starts a session without loading a page. */
  signInAs: (account: keyof typeof ACCOUNTS) => Promise<void>;
  /** Any other console error, or uncaught exception, fails the test. */
  allowConsoleErrors: (...patterns: RegExp[]) => void;
}

interface WorkerFixtures {
  /** A file that changes the sample gets a server of its own with `test.use({ serverName })`. */
  serverName: string;
  server: Server;
}

export const test = base.extend<Fixtures, WorkerFixtures>({
  serverName: ['shared', { scope: 'worker', option: true }],

  server: [
    // eslint-disable-next-line @typescript-eslint/no-unused-vars -- A new name makes a new server.
    async ({ serverName }, use) => {
      const server = await startServer();
      await use(server);
      await server.stop();
    },
    { scope: 'worker', timeout: 180_000 },
  ],

  baseURL: ({ server }, use) => use(server.url),

  signInAs: ({ page }, use) =>
    use(async (account) => {
      const data = { email: ACCOUNTS[account] };
      await expect(await page.request.post('/api/auth/sample', { data })).toBeOK();
    }),

  allowConsoleErrors: [
    async ({ context }, use) => {
      const errors: string[] = [];
      const allowed: RegExp[] = [];
      context.on('console', (message) => {
        if (message.type() === 'error') errors.push(`${message.text()} ${message.location().url}`);
      });
      context.on('weberror', (error) => errors.push(String(error.error())));
      await use((...patterns) => allowed.push(...patterns));
      const unexpected = errors.filter((text) => !allowed.some((pattern) => pattern.test(text)));
      expect(unexpected, 'console errors').toEqual([]);
    },
    { auto: true },
  ],
});
