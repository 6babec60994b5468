import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import { isIPv6, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { getRequestListener } from '@hono/node-server';
import type { Command } from 'commander';
import type { Hono } from 'hono';
import { readConfig } from '../config';
import { readSetting } from '../database/settings';
import { createApp } from '../http/app';
import { isLoopback } from '../http/origins';
import type { Installation } from '../installation';
import { startJobs } from '../jobs';
import { issueSetupLink, SETUP_LINK_HOURS } from '../modules/registration/setupLinks';
import { readSourceSettings } from '../modules/sources/settings';
import { ProcessHost } from '../modules/sources/sourceHost';
import { Refusal } from '../refusal';
import { holdsNothingPrivate } from '../sample/sampleAccounts';
import { settle } from '../settle';
import { dataFolderOf, openDataFolder } from './dataFolder';
import { progressPrinter } from './importOutput';

export interface ServeOptions {
  readonly port: number;
  readonly apiPort: number;
  readonly host: string;
  readonly sample?: boolean;
}

// These are relative to the built command, in apps/mock-api/dist.
const SEARCH_WORKER = new URL('./searchWorker.js', import.meta.url);
const UPLOAD_READER = new URL('./uploadReader.js', import.meta.url);
const SOURCE_RUNNER = new URL('./sourceRunner.js', import.meta.url);
const BUILT_PORTAL = new URL('../../portal/dist', import.meta.url);
const SHUTDOWN_GRACE_MS = 3000;

async function listen(app: Hono, host: string, port: number, flag: string): Promise<Server> {
  const server = createServer(getRequestListener(app.fetch));
  await once(server.listen(port, host), 'listening').catch((error: NodeJS.ErrnoException) => {
    const cause =
      error.code === 'EADDRINUSE' ? `it is in use. Choose another with ${flag}.` : error.message;
    throw new Refusal('BAD_USER_INPUT', `Cannot listen on ${host} port ${port}: ${cause}`);
  });
  return server;
}

function addressOf(host: string, at: Server | number): string {
  const port = typeof at === 'number' ? at : (at.address() as AddressInfo).port;
  return `http://${isIPv6(host) ? `[${host}]` : host}:${port}`;
}

async function prepare(installation: Installation, wantsSample: boolean): Promise<void> {
  const state = await readSetting(installation.db, 'sample');
  if (wantsSample && (state === null || state === 'loading')) {
    console.log('Loading the sample…');
    await (await import('../sample/loadSample')).loadSample(installation);
  }
  const progress = progressPrinter(process.stderr);
  await settle(installation, (left) => progress.show({ stage: 'indexing', left })).finally(
    progress.end,
  );
}

async function howToSignIn(
  { db, now }: Installation,
  offersSampleAccounts: boolean,
  publicUrl: string,
): Promise<string> {
  const hasSample = (await readSetting(db, 'sample')) === 'loaded';
  if (hasSample && offersSampleAccounts && (await holdsNothingPrivate(db))) {
    return 'Open it, and sign in with one click as one of the sample accounts.';
  }
  const path = await issueSetupLink(db, now());
  return path
    ? `There is no admin yet. To make the first, open this link, which works once within ${SETUP_LINK_HOURS} hours:\n${publicUrl}${path}`
    : 'Open it, and sign in with your e-mail address and password.';
}

async function close(server: Server): Promise<void> {
  setTimeout(() => server.closeAllConnections(), SHUTDOWN_GRACE_MS).unref();
  await once(server.close(), 'close');
}

export async function serve(
  { port, apiPort, host, sample = false }: ServeOptions,
  command: Command,
): Promise<void> {
  const portalFolder = process.env.FARWATCH_PORTAL_DIR ?? fileURLToPath(BUILT_PORTAL);
  const hasPortal = existsSync(join(portalFolder, 'index.html'));
  const sourceSettings = readSourceSettings(process.env);
  const installation = await openDataFolder(command, {
    searchWorker: SEARCH_WORKER,
    uploadReader: UPLOAD_READER,
  });
  const sources = new ProcessHost(
    installation,
    sourceSettings,
    dataFolderOf(command),
    SOURCE_RUNNER,
  );
  const servers: Server[] = [];
  let stopJobs = async (): Promise<void> => {};
  try {
    await prepare(installation, sample);
    const options = {
      config: readConfig(process.env, addressOf(host, port)),
      sources,
      offersSampleAccounts: sample && isLoopback(host),
    };
    const app = createApp(installation, hasPortal ? { ...options, portalFolder } : options);
    const portal = await listen(app, host, port, '--port');
    servers.push(portal);
    try {
      if (apiPort !== port || port === 0)
        servers.push(await listen(createApp(installation, options), host, apiPort, '--api-port'));
    } catch (error) {
      // macOS keeps port 5000 for itself, and the portal does not need it.
      if (command.getOptionValueSource('apiPort') !== 'default' || !(error instanceof Refusal))
        throw error;
      console.warn(error.message);
    }

    const config = readConfig(process.env, addressOf(host, portal));
    stopJobs = startJobs(installation, config);
    console.log(`Data:   ${dataFolderOf(command)}`);
    console.log(`API:    ${addressOf(host, servers[1] ?? portal)}/api`);
    console.log(
      `Portal: ${addressOf(host, portal)}${hasPortal ? '' : ' (not built: run `npm run build`)'}`,
    );
    console.log(await howToSignIn(installation, options.offersSampleAccounts, config.publicUrl));
    await Promise.race([once(process, 'SIGINT'), once(process, 'SIGTERM')]);
  } finally {
    await Promise.all(servers.map(close));
    await stopJobs();
    await sources.stop();
    await installation.close();
  }
}
