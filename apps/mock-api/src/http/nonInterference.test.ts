import { afterAll, beforeAll, expect, it } from 'vitest';
import { Author } from '../modules/publishing/testing';
import { raise } from '../modules/serviceRequests/testing';
import { affecting } from '../testing/cveDrafts';
import { actor, cve, report, sighting } from '../testing/drafts';
import { everyCall } from '../testing/everyCall';
import { TestServer } from '../testing/testServer';

// Every read that the API has, whoever adds it. `access.test.ts` adds searches aimed at what is hidden.

const SHARED = {
  markdown: 'Paper Moth used a wiper.',
  cveIds: ['CVE-2099-0001'],
  iocs: ['a.example'],
};
const TEXT = 'a.example secret.example';
const post = (caller, path, body, method = 'POST') =>
  caller.fetch(path, { method, body: JSON.stringify(body) });

let server, reads;
beforeAll(async () => {
  server = await TestServer.start();
  await server.addOrganisation('A', { subscriptions: ['Public', 'Gold'] });
  await server.addOrganisation('B');
  await server.store([
    ...[actor('Paper Moth'), actor('Brass Heron'), cve('CVE-2099-0001', affecting('acme:gate'))],
    ...[sighting('S-1', { actorName: 'Paper Moth' }), report('Shared', SHARED)],
  ]);
  const [{ id }] = (await (await server.caller()).get('{ reports { content { id } } }')).content;
  const files = { misp: `${id}.json`, lists: 'domains.txt' };
  const calls = everyCall(server.app, (call, parameter) => {
    if (parameter === 'file') return files[call.split('/')[3]];
    if (parameter === 'cveId') return 'CVE-2099-0001';
    if (parameter === 'text') return TEXT;
    if (!/^(id|tag|reportId)$/.test(parameter)) return undefined;
    return /ossier|actors/.test(call) ? 'brass-heron' : id;
  });
  const posted = (path, body) => ({
    name: path,
    path,
    init: { method: 'POST', body: JSON.stringify(body) },
  });
  reads = [
    // Each read adds to the audit log, which is compared apart.
    ...calls.filter(
      ({ name, isReading }) =>
        (isReading && name !== 'auditLog') || /widget|batch-count/.test(name),
    ),
    posted('/api/ioc/look-up', { text: TEXT }),
    posted('/api/aisearch/search', { ask: 'Who used a wiper?' }),
  ];
});
afterAll(() => server.stop());

async function repliesTo(caller) {
  const replies = {};
  for (const { name, path, init } of reads) {
    const reply = await caller.fetch(path, { ...init, headers: { 'x-request-id': 'same' } });
    // An answer's id is new each time.
    const body = (await reply.text()).replace(/"ref_id":"[\w-]{12,}"/, '');
    replies[name] = { status: reply.status, headers: [...reply.headers], body };
  }
  return replies;
}

async function addHiddenMaterial(author) {
  const details = {
    ...SHARED,
    markdown: 'Brass Heron used a secret wiper.',
    tags: ['secret'],
    sectors: ['Secret'],
  };
  await server.store([report('Secret paid', { ...details, iocs: ['a.example', 'paid.example'] })], {
    subscription: 'Gold',
  });
  const ours = report('Secret own', { ...details, iocs: ['a.example', 'secret.example'] });
  await server.store([ours, sighting('S-2', { actorName: 'Brass Heron' })], { organisation: 'A' });
  await new Author(author).draft({ title: 'Secret draft', tags: ['secret draft'] });
  await raise(author, { subject: 'Secret request' });
  await author.get('mutation { pasteOwnedProducts(text: "cpe:2.3:a:acme:gate:1") { added } }');
  for (const [path, body] of [
    ['/api/ioc/watched', { text: 'watched.example' }],
    ['/api/saved-searches/reports', { search_name: 'Secret', search_term: 'secret' }],
  ])
    expect((await post(author, path, body)).ok, path).toBe(true);
  await server.mail();
}

it("gives every role of one customer the same replies with and without another's material", async () => {
  const author = await server.caller('CNTRBR', 'A');
  const others = [];
  for (const role of ['ORGADM', 'CNTRBR', 'CNTNT', 'ORGACCTMNGMT'])
    others.push(await server.caller(role, 'B'));
  for (const caller of [author, ...others]) {
    await post(caller, '/api/aisearch/consent', { consent: true }, 'PUT');
    await post(
      caller,
      '/api/saved-searches/notification',
      { id: 'all-reports', notify_on_ingest: true },
      'PUT',
    );
    await caller.ask('mutation { pasteOwnedProducts(text: "cpe:2.3:a:acme:gate:2") { added } }');
    // A first read may itself store something, such as when a token was last used.
    await repliesTo(caller);
  }
  const before = new Map();
  for (const caller of [author, ...others]) before.set(caller, await repliesTo(caller));
  const auditOf = () => others[0].get('{ auditLog { totalCount } }');
  const audit = await auditOf();

  await addHiddenMaterial(author);

  expect(await auditOf()).toEqual(audit);
  for (const caller of others) expect(await repliesTo(caller)).toEqual(before.get(caller));
  const own = await repliesTo(author);
  const changed = Object.keys(own).filter(
    (name) => own[name].body !== before.get(author)[name].body,
  );
  expect(changed.length).toBeGreaterThan(30);
}, 600_000);
