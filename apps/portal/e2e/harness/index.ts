import { test as base, expect, type BrowserContext } from '@playwright/test';
import { startServer, type Server, type ServerOptions } from './server';

export { expect };
export { expectAccessible } from './accessibility';
export { watchRequests } from './network';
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
  /** The sample, served for this file alone, so that the order of files cannot matter. */
  server: Server;
  /** Starts a session without loading a page. */
  signInAs: (account: keyof typeof ACCOUNTS) => Promise<void>;
  /** Any other console error or warning, or uncaught exception, on any page fails the test. */
  allowConsoleErrors: (...patterns: RegExp[]) => void;
}

interface WorkerFixtures {
  serverOfFile: (file: string) => Promise<Server>;
}

export const test = base.extend<Fixtures, WorkerFixtures>({
  serverOfFile: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads the needed fixtures from here.
    async ({}, use) => {
      let last: { file: string; server: Server } | undefined;
      await use(async (file) => {
        if (last?.file === file) return last.server;
        const [server] = await Promise.all([startServer(), last?.server.stop()]);
        last = { file, server };
        return server;
      });
      await last?.server.stop();
    },
    { scope: 'worker' },
  ],

  server: [
    async ({ serverOfFile }, use, { file }) => use(await serverOfFile(file)),
    { timeout: 180_000 },
  ],

  baseURL: ({ server }, use) => use(server.url),

  signInAs: ({ page }, use) =>
    use(async (account) => {
      const data = { email: ACCOUNTS[account] };
      await expect(await page.request.post('/api/auth/sample', { data })).toBeOK();
    }),

  allowConsoleErrors: [
    async ({ browser, context }, use) => {
      const faults: string[] = [];
      const allowed: RegExp[] = [];
      const watch = (watched: BrowserContext): void => {
        watched.on('console', (message) => {
          if (['error', 'warning'].includes(message.type()))
            faults.push(`${message.text()} ${message.location().url}`);
        });
        watched.on('weberror', (error) => faults.push(String(error.error())));
      };
      watch(context);
      browser.on('context', watch);
      await use((...patterns) => allowed.push(...patterns));
      browser.off('context', watch);
      const unexpected = faults.filter((text) => !allowed.some((pattern) => pattern.test(text)));
      expect(unexpected, 'console errors and warnings').toEqual([]);
    },
    { auto: true },
  ],
});

/** For a test that changes what the rest of its file relies on. */
export function testOnOwnServer(options?: ServerOptions): typeof test {
  return test.extend({
    server: [
      // eslint-disable-next-line no-empty-pattern -- Playwright reads the needed fixtures from here.
      async ({}, use) => {
        const server = await startServer(options);
        await use(server);
        await server.stop();
      },
      { scope: 'test', timeout: 180_000 },
    ],
  });
}
