import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { SMTPServer } from 'smtp-server';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { openInstallation } from '../installation';
import { addOrganisation } from '../modules/accounts/organisations';
import { addUser, findUser } from '../modules/accounts/users';
import { setSubscribed } from '../modules/feeds/testing';
import { PASSWORD, PASSWORD_HASH } from '../modules/session/testing';
import { files, MockServer } from '../modules/sources/testing/mockServer';
import { createToken } from '../modules/tokens/tokens';
import { EVERYTHING } from '../search/engine';
import { CommandRun, serving } from '../testing/builtCommand';
import { TcpRelay } from '../testing/cluster/tcpRelay';
import { createTestCluster } from '../testing/cluster/testCluster';
import { readMail } from '../testing/mail';

// Two real `farwatch serve`, which share nothing but PostgreSQL and OpenSearch.

const PATIENTLY = { timeout: 150_000, interval: 200 };
const READERS = Array.from({ length: 8 }, (_, at) => `reader${at}@customer.example`);
const folder = mkdtempSync(join(tmpdir(), 'farwatch-servers-'));
const received = [];
const smtp = new SMTPServer({
  disabledCommands: ['STARTTLS', 'AUTH'],
  disableReverseLookup: true,
  async onData(stream, _session, done) {
    received.push(await readMail(Buffer.concat(await stream.toArray())));
    done();
  },
});
let cluster, relay, mock, env, password, servers, installation, db, admin, reader;

async function bearer(email) {
  const token = await createToken(db, (await findUser(db, email)).id, new Date());
  return { authorization: `Bearer ${token}` };
}

/** Calls go to the servers in turn by `at`. */
async function call(at, headers, method, path, body?) {
  const reply = await fetch(`${servers[at % 2].url}/api${path}`, {
    method,
    headers: { 'content-type': 'application/json', ...headers },
    body: body instanceof Uint8Array ? body : JSON.stringify(body),
  });
  return {
    status: reply.status,
    headers: reply.headers,
    body: await reply.json().catch(() => null),
  };
}
const ask = async (at, who, query) => (await call(at, who, 'POST', '/graphql', { query })).body;
const onBoth = (work) => Promise.all([work(0), work(1)]);

async function publish(at, title, subscription = 'Public') {
  const { body: scope } = await call(at, admin, 'GET', '/subscription/report_scope');
  const subscriptionIds = [scope.subscriptions.find(({ name }) => name === subscription).id];
  const form = { title, subscriptionIds, date: '2026-06-14', tlp: 'AMBER', summary: 'News.' };
  return (await call(at, admin, 'POST', '/ingestion', { form, publish: true })).body.id;
}

beforeAll(async () => {
  cluster = await createTestCluster({ isBlank: true });
  [relay, mock] = await Promise.all([TcpRelay.start(cluster.database), MockServer.start()]);
  await once(smtp.listen(0, '127.0.0.1'), 'listening');
  mock.answer = files({ '/epss.csv.gz': 'cve,epss,percentile\nCVE-2099-0001,0.5,0.9\n' });
  const database = new URL(relay.url);
  password = database.password ||= 'not-for-the-log';
  env = {
    ...mock.environment,
    FARWATCH_DATABASE_URL: database.href,
    FARWATCH_SEARCH_URL: cluster.search,
    FARWATCH_SMTP_URL: `smtp://127.0.0.1:${smtp.server.address().port}`,
  };
  servers = await onBoth((at) => serving(join(folder, String(at)), env));

  installation = await openInstallation(folder, { cluster });
  db = installation.db;
  const subscriptions = ['Public', 'Gold'];
  await addOrganisation(
    db,
    { name: 'A', domains: ['customer.example'], subscriptions },
    new Date(),
  );
  await addUser(db, { email: 'admin@vendor.example', role: 'GLBADM' }, new Date());
  for (const email of READERS) {
    const user = { email, role: 'CNTNT', organisation: 'A', passwordHash: PASSWORD_HASH } as const;
    await addUser(db, user, new Date());
  }
  [admin, reader] = [await bearer('admin@vendor.example'), await bearer(READERS[0])];
  // The servers look at the schedules twice a minute, and other tests can run meanwhile.
  await call(0, admin, 'PUT', '/sources/epss', { isEnabled: true, schedule: 'daily' });
});

afterAll(async () => {
  await Promise.all(servers.map((server) => server.stop()));
  await Promise.all([installation.close(), relay.stop(), mock.stop()]);
  await new Promise((resolve) => smtp.close(resolve));
  await cluster.remove();
  rmSync(folder, { recursive: true });
});

it('share a session, and its end', async () => {
  const signIn = await call(0, {}, 'POST', '/auth/login', {
    email: READERS[0],
    password: PASSWORD,
  });
  const cookie = signIn.headers
    .getSetCookie()
    .map((line) => line.split(';')[0])
    .join('; ');
  const statuses = () =>
    onBoth(async (at) => (await call(at, { cookie }, 'GET', '/user/detail')).status);
  expect(await statuses()).toEqual([200, 200]);
  await call(1, { cookie }, 'POST', '/auth/logout');
  expect(await statuses()).toEqual([401, 401]);
});

it('allow ten guesses between them', async () => {
  const guess = { email: 'nobody@customer.example', password: 'not the right one' };
  const replies = await Promise.all(
    Array.from({ length: 14 }, (_, at) => call(at, {}, 'POST', '/auth/login', guess)),
  );
  expect(replies.map(({ status }) => status).sort()).toEqual([
    ...Array(10).fill(401),
    ...Array(4).fill(429),
  ]);
});

it('publish on one what was uploaded to the other, and use no folder', async () => {
  const text = Buffer.from('# Osprey\n\nThe implant calls back to osprey[.]example.');
  const { uploadId } = (await call(0, admin, 'POST', '/ingestion/file?name=osprey.md', text)).body;
  const { body } = await call(1, admin, 'POST', '/ingestion', { form: {}, uploadId });
  expect(body).toMatchObject({ file: { name: 'osprey.md', size: text.length } });
  expect(['0', '1'].filter((name) => existsSync(join(folder, name)))).toEqual([]);
});

it('alert each reader once, by one mail', async () => {
  const wish = { id: 'all-reports', notify_on_ingest: true };
  for (const [at, email] of READERS.entries())
    await call(at, await bearer(email), 'PUT', '/saved-searches/notification', wish);
  await publish(0, 'Lantern');
  const outbox = db
    .selectFrom('outbox')
    .select(['state', 'attempts'])
    .where('subject', 'like', '%Lantern%');
  await expect
    .poll(() => outbox.execute(), PATIENTLY)
    .toEqual(READERS.map(() => ({ state: 'sent', attempts: 1 })));
  const told = received.filter(({ subject }) => subject.includes('Lantern'));
  expect(told.map(({ to }) => to).sort()).toEqual(READERS);
  expect(await db.selectFrom('alerts').select('id').execute()).toHaveLength(READERS.length);
});

it('refuse a withdrawn report and a lost subscription at once, while the index lags', async () => {
  const ids = [await publish(0, 'Withdrawn'), await publish(1, 'Golden', 'Gold')];
  const seen = () =>
    onBoth(async (at) => {
      const { data } = await ask(at, reader, '{ reports { content { title } } }');
      const details = await Promise.all(
        ids.map((id) => ask(at, reader, `{ reportDetail(id: "${id}") { title } }`)),
      );
      return [
        data.reports.content.map(({ title }) => title).sort(),
        details.map(({ errors }) => !errors),
      ];
    });
  expect(await seen()).toEqual(
    Array(2).fill([
      ['Golden', 'Lantern', 'Withdrawn'],
      [true, true],
    ]),
  );

  const blockWrites = (isBlocked) =>
    fetch(`${cluster.search}/_settings`, {
      method: 'PUT',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ 'index.blocks.write': isBlocked }),
    });
  const indexed = async () =>
    (
      await installation.engine.search({
        collection: 'reports',
        visible: EVERYTHING,
        query: EVERYTHING,
      })
    ).total;
  await blockWrites(true);
  expect((await call(0, admin, 'POST', `/ingestion/${ids[0]}/withdraw`)).status).toBe(200);
  await setSubscribed({ installation }, { organisation: 'A', subscription: 'Gold' }, false);
  expect(await seen()).toEqual(Array(2).fill([['Lantern'], [false, false]]));
  expect(await indexed()).toBe(3);
  await blockWrites(false);
  await expect.poll(indexed, PATIENTLY).toBe(2);
});

it('run a scheduled sync once', async () => {
  const source = db.selectFrom('sources').select('has_fetch_failed').where('kind', '=', 'epss');
  await expect.poll(() => source.executeTakeFirst(), PATIENTLY).toEqual({ has_fetch_failed: 0 });
  expect(mock.asked.map(({ url }) => url.pathname)).toEqual(['/epss.csv.gz']);
  expect(await db.selectFrom('source_records').select('key').execute()).toEqual([
    { key: 'CVE-2099-0001' },
  ]);
});

it('answer 503 while PostgreSQL is away, lose nothing acknowledged, and recover', async () => {
  const save = (at) =>
    call(at, admin, 'POST', '/saved-searches/reports', {
      search_name: `Search ${at}`,
      search_term: 'wiper',
    });
  const saving = Array.from({ length: 20 }, (_, at) => save(at));
  await Promise.race(saving);
  relay.cut();
  const statuses = (await Promise.all(saving)).map(({ status }) => status);
  expect(statuses).toContain(201);
  expect(statuses.filter((status) => status !== 201 && status !== 503)).toEqual([]);
  expect(await onBoth((at) => save(20 + at))).toMatchObject(
    Array(2).fill({ status: 503, body: { code: 'UNAVAILABLE' } }),
  );
  const command = await new CommandRun(folder, ['token', 'create', READERS[0]], env).ended;
  expect(command).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^error: PostgreSQL is unavailable/),
  });

  relay.mend();
  expect(await onBoth((at) => save(22 + at))).toMatchObject(Array(2).fill({ status: 201 }));
  const kept = (await db.selectFrom('saved_searches').select('name').execute()).map(
    ({ name }) => name,
  );
  const acknowledged = statuses.flatMap((status, at) => (status === 201 ? [`Search ${at}`] : []));
  expect(kept).toEqual(expect.arrayContaining([...acknowledged, 'Search 22', 'Search 23']));
  for (const { stdout, stderr } of [...servers, command]) {
    expect(stderr).toContain('PostgreSQL is unavailable');
    expect(stdout + stderr).not.toContain(password);
  }
});
