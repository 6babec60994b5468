import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import type { Role } from '@farwatch/domain';
import { readConfig, type Config } from '../config';
import type { Tables } from '../database/tables';
import { createApp, type AppOptions } from '../http/app';
import { runImport, type ImportSummary } from '../import/runImport';
import type { AudienceName } from '../import/store/audience';
import { storeAddressed, type AddressedRecord } from '../import/store/storeAddressed';
import { openInstallation, type Installation } from '../installation';
import { addOrganisation, type NewOrganisation } from '../modules/accounts/organisations';
import { addUser, findUser } from '../modules/accounts/users';
import { createToken } from '../modules/tokens/tokens';
import { runAlerts } from '../modules/alerts/mailAlerts';
import { deliverMail } from '../modules/mail/deliver';
import { mailFolderOf } from '../modules/mail/transport';
import { settle } from '../settle';
import { RemoteApp } from './cluster/remoteApp';
import { clusterRun, createTestCluster, type TestCluster } from './cluster/testCluster';
import { readMail, type ReadMail } from './mail';

export const PUBLIC = { subscription: 'Public' };

export interface GraphqlReply {
  readonly data?: Record<string, unknown> | null;
  readonly errors?: { message: string; extensions: Record<string, unknown> }[];
}

/** Someone using the API with a token. */
export interface Caller {
  readonly email: string;
  fetch(path: string, init?: RequestInit): Promise<Response>;
  /** The whole reply, errors included. */
  ask(query: string, variables?: object): Promise<GraphqlReply>;
  /** The value of the one operation asked for. Throws on an error. */
  get(query: string, variables?: object): Promise<unknown>;
}

/**
 * The real app on a real data folder of its own, called without a socket. Under `test:cluster` it has
 * a database and an index of its own instead, and two API processes take its requests in turn.
 */
export class TestServer {
  private userCount = 0;

  private constructor(
    readonly folder: string,
    readonly installation: Installation,
    /** Tests may move it. */
    readonly clock: { now: Date },
    readonly app: ReturnType<typeof createApp>,
    readonly config: Config,
    readonly cluster?: TestCluster,
    private readonly remote?: RemoteApp,
  ) {}

  /** A test may give a cluster of its own, such as one reached through a relay. */
  static async start(
    options: Partial<AppOptions> = {},
    ownCluster?: TestCluster,
  ): Promise<TestServer> {
    const folder = mkdtempSync(join(tmpdir(), 'farwatch-test-'));
    const clock = { now: new Date('2026-06-15T12:00:00Z') };
    mkdirSync(join(folder, 'data'), { mode: 0o700 });
    const run = clusterRun();
    const cluster = ownCluster ?? (run && (await createTestCluster()));
    const installation = await openInstallation(join(folder, 'data'), {
      cluster,
      now: () => clock.now,
      isBulkLoad: true,
    });
    await settle(installation);
    const { config = readConfig({}) } = options;
    const app = createApp(installation, { ...options, config });
    let remote: RemoteApp | undefined;
    if (run && cluster && !process.env.FARWATCH_TEST_IN_ONE_PROCESS) {
      remote = new RemoteApp(run.apiPorts, installation.folder, clock, { ...options, config });
      await remote.open(cluster);
      Object.assign(app, { fetch: remote.fetch });
    }
    return new TestServer(folder, installation, clock, app, config, cluster, remote);
  }

  async stop(): Promise<void> {
    await this.remote?.close();
    await this.installation.close();
    await this.cluster?.remove();
    rmSync(this.folder, { recursive: true });
  }

  /** The same installation as another server would open it. */
  openAgain(): Promise<Installation> {
    const { installation, cluster, clock } = this;
    return openInstallation(installation.folder, { cluster, now: () => clock.now });
  }

  /** All that is stored, for a test that looks for what must not be. */
  async storedText(): Promise<string> {
    const { db, folder } = this.installation;
    if (!this.cluster) {
      const files = ['records.db', 'records.db-wal'];
      return files.map((name) => readFileSync(join(folder, name), 'latin1')).join();
    }
    const tables = (await db.introspection.getTables()).map(({ name }) => name as keyof Tables);
    return JSON.stringify(
      await Promise.all(tables.map((one) => db.selectFrom(one).selectAll().execute())),
    );
  }

  /** Raises alerts, sends what is due, and gives the mail written since the last call. */
  async mail(): Promise<ReadMail[]> {
    const host = { ...this.installation, config: this.config };
    await runAlerts(host);
    await deliverMail(host);
    const folder = mailFolderOf(this.installation.folder);
    mkdirSync(folder, { recursive: true });
    const sources = readdirSync(folder)
      .sort()
      .map((name) => readFileSync(join(folder, name)));
    rmSync(folder, { recursive: true });
    return Promise.all(sources.map(readMail));
  }

  addOrganisation(name: string, details: Partial<NewOrganisation> = {}): Promise<void> {
    const draft = { name, domains: ['customer.example'], subscriptions: ['Public'], ...details };
    return addOrganisation(this.installation.db, draft, this.clock.now);
  }

  /** A new user, of the vendor's organisation unless another is named. */
  async caller(role: Role = 'GLBADM', organisation?: string): Promise<Caller> {
    const email = `user${++this.userCount}@customer.example`;
    await addUser(this.installation.db, { email, role, organisation }, this.clock.now);
    return this.callerFor(email);
  }

  async callerFor(email: string): Promise<Caller> {
    const { db } = this.installation;
    const token = await createToken(db, (await findUser(db, email))?.id ?? 0, this.clock.now);
    const fetch: Caller['fetch'] = (path, init) =>
      this.fetch(path, {
        ...init,
        headers: {
          authorization: `Bearer ${token}`,
          'content-type': 'application/json',
          ...init?.headers,
        },
      });
    const ask: Caller['ask'] = async (query, variables) => {
      const reply = await fetch('/api/graphql', {
        method: 'POST',
        body: JSON.stringify({ query, variables }),
      });
      return (await reply.json()) as GraphqlReply;
    };
    const get: Caller['get'] = async (query, variables) => {
      const { data, errors } = await ask(query, variables);
      if (errors || !data) throw new Error(JSON.stringify(errors));
      return Object.values(data)[0];
    };
    return { email, fetch, ask, get };
  }

  /** With no credentials, as if from `remoteAddress`. */
  async fetch(path: string, init?: RequestInit, remoteAddress = '127.0.0.1'): Promise<Response> {
    return this.app.request(path, init, { incoming: { socket: { remoteAddress } } });
  }

  /** Writes the files, with objects as JSON, and imports them in the order given. */
  importFiles(
    files: Record<string, string | object>,
    audience: AudienceName = PUBLIC,
  ): Promise<ImportSummary> {
    const paths = Object.entries(files).map(([name, content]) => {
      const path = join(this.folder, 'files', name);
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(
        path,
        typeof content === 'string' || content instanceof Uint8Array
          ? content
          : JSON.stringify(content),
      );
      return path;
    });
    return runImport(this.installation, paths, audience);
  }

  /** See `drafts.ts` for ways to make the records. */
  async store(
    records: readonly AddressedRecord['record'][],
    audience: AudienceName = PUBLIC,
  ): Promise<void> {
    await storeAddressed(
      this.installation,
      records.map((record) => ({ record, audience })),
    );
    await settle(this.installation);
  }
}
