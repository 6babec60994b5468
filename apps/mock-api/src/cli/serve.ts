import { existsSync } from 'node:fs';
import type { Server } from 'node:http';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Command } from 'commander';
import { readConfig } from '../config';
import { isPostgres } from '../database/schemaFacts';
import { readSetting } from '../database/settings';
import { createApp, createPortalApp } from '../http/app';
import { isLoopback } from '../http/origins';
import { untranslated } from '../i18n/message';
import type { Installation } from '../installation';
import { startJobs } from '../jobs';
import { issueSetupLink, SETUP_LINK_HOURS } from '../modules/registration/setupLinks';
import { readSourceSettings } from '../modules/sources/settings';
import { ProcessHost } from '../modules/sources/sourceHost';
import { log } from '../monitoring/log';
import { Refusal } from '../refusal';
import { holdsNothingPrivate } from '../sample/sampleAccounts';
import { settle } from '../settle';
import { dataFolderOf, openDataFolder } from './dataFolder';
import { withIndexingProgress } from './importOutput';
import { addressOf, close, listen } from './listening';
import { readServerSettings } from './serverSettings';
import { watchForShutdown } from './shutdown';

export interface ServeOptions {
  readonly port: number;
  readonly apiPort: number;
  readonly host: string;
  readonly sample?: boolean;
  readonly backend?: string;
}

// These are relative to the built command, in apps/mock-api/dist.
const SEARCH_WORKER = new URL('./searchWorker.js', import.meta.url);
const SOURCE_RUNNER = new URL('./sourceRunner.js', import.meta.url);
const BUILT_PORTAL = new URL('../../portal/dist', import.meta.url);

async function prepare(installation: Installation, wantsSample: boolean): Promise<void> {
  const state = await readSetting(installation.db, 'sample');
  if (wantsSample && (state === null || state === 'loading')) {
    console.log('Loading the sample…');
    await (await import('../sample/loadSample')).loadSample(installation);
  }
  await withIndexingProgress((onProgress) => settle(installation, onProgress));
}

async function howToSignIn(
  { db, now }: Installation,
  offersSampleAccounts: boolean,
  publicUrl: string,
): Promise<string> {
  const hasSample = (await readSetting(db, 'sample')) === 'loaded';
  if (hasSample && offersSampleAccounts && (await holdsNothingPrivate(db))) {
    // They are not offered through a proxy.
    const address = isLoopback(new URL(publicUrl).hostname) ? publicUrl : 'the address above';
    return `Open ${address} and sign in with one click as one of the sample accounts.`;
  }
  const path = await issueSetupLink(db, now());
  return path
    ? `There is no admin yet. To make the first, open this link, which works once within ${SETUP_LINK_HOURS} hours:\n${publicUrl}${path}`
    : `Open ${publicUrl} and sign in with your e-mail address and password.`;
}

export async function serve(
  { port, apiPort, host, sample = false, backend }: ServeOptions,
  command: Command,
): Promise<void> {
  const settings = readServerSettings(process.env, process.stderr.isTTY);
  log.level = settings.logLevel;
  const shutdown = watchForShutdown(settings.shutdownSeconds);
  const portalFolder = process.env.FARWATCH_PORTAL_DIR ?? fileURLToPath(BUILT_PORTAL);
  const hasPortal = existsSync(join(portalFolder, 'index.html'));
  if (backend) {
    if (!hasPortal)
      throw new Refusal('NOT_FOUND', untranslated(`There is no built portal in ${portalFolder}.`));
    const app = createPortalApp(readConfig(process.env), portalFolder, backend);
    const server = await listen(app, host, port, '--port');
    console.log(`API:    ${backend}/api\nPortal: ${addressOf(host, server)}`);
    await shutdown.whenAsked();
    return close(server);
  }
  const sourceSettings = readSourceSettings(process.env);
  const installation = await openDataFolder(command, {
    searchWorker: SEARCH_WORKER,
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
    const metrics = settings.metricsToken
      ? (await import('../monitoring/metrics')).createMetrics(
          installation.db,
          settings.metricsToken,
        )
      : undefined;
    const options = {
      metrics,
      stopping: shutdown.signal,
      config: readConfig(process.env, addressOf(host, port)),
      sources,
      offersSampleAccounts: sample && isLoopback(host),
    };
    const app = createApp(installation, hasPortal ? { ...options, portalFolder } : options);
    const asked = shutdown.whenAsked();
    const portal = await listen(app, host, port, '--port');
    servers.push(portal);
    try {
      if (apiPort !== port || port === 0)
        servers.push(await listen(createApp(installation, options), host, apiPort, '--api-port'));
    } catch (error) {
      // macOS keeps port 5000 for itself, and the portal does not need it.
      if (command.getOptionValueSource('apiPort') !== 'default' || !(error instanceof Refusal))
        throw error;
      console.log(error.message);
    }

    const config = readConfig(process.env, addressOf(host, portal));
    stopJobs = startJobs(installation, config, metrics);
    console.log(`Data:   ${isPostgres(installation.db) ? 'PostgreSQL' : dataFolderOf(command)}`);
    console.log(`API:    ${addressOf(host, servers[1] ?? portal)}/api`);
    console.log(
      `Portal: ${addressOf(host, portal)}${hasPortal ? '' : ' (not built: run `npm run build`)'}`,
    );
    console.log(await howToSignIn(installation, options.offersSampleAccounts, config.publicUrl));
    log.info({ portal: addressOf(host, portal) }, 'Ready');
    await asked;
  } finally {
    await Promise.all([...servers.map(close), stopJobs()]);
    await sources.stop();
    await installation.close();
  }
  log.info('Stopped');
}
