import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { readConfig } from '../config';
import { createApp } from '../http/app';
import { report } from '../testing/drafts';
import { TestServer } from '../testing/testServer';
import { loadSample } from './loadSample';
import { removeSample } from './removeSample';

let server, email, cookie;
const config = async (...args) => (await server.fetch('/api/config', ...args)).json();
const signIn = (url, headers, address) =>
  server.fetch(
    `${url}/api/auth/sample`,
    { method: 'POST', body: JSON.stringify({ email }), headers },
    address,
  );
const sessionStatus = async (headers) =>
  (await server.fetch('/api/user/permission', { headers: { cookie, ...headers } })).status;

async function rowCounts() {
  const { db } = server.installation;
  const counts = {};
  for (const { name } of await db.introspection.getTables()) {
    if (!['settings', 'counters'].includes(name))
      counts[name] = (await db.selectFrom(name).selectAll().execute()).length;
  }
  return counts;
}

let countsWhenNew;
beforeAll(async () => {
  server = await TestServer.start({ offersSampleAccounts: true });
  countsWhenNew = await rowCounts();
  await loadSample(server.installation);
  email = (await config()).sampleAccounts.find(({ role }) => role === 'CNTNT').email;
  cookie = (await signIn('')).headers.get('set-cookie').split(';')[0];
});
afterAll(() => server.stop());

describe('the sample', () => {
  it.each(['log4j', 'Fancy Bear'])('has a report, an actor and a CVE for %s', async (term) => {
    const found = await (
      await server.callerFor(email)
    ).get(
      `{ federatedSearch(searchTerm: "${term}") { reports { totalCount } actors { totalCount } cves { totalCount } } }`,
    );
    for (const { totalCount } of Object.values(found)) expect(totalCount).toBeGreaterThan(0);
  });

  it('has an account for each role', async () => {
    expect(new Set((await config()).sampleAccounts.map(({ role }) => role)).size).toBe(6);
    expect(await sessionStatus()).toBe(200);
  });

  it.each([
    ['another machine', '', {}, '192.0.2.1'],
    ['a proxy', '', { 'x-forwarded-for': '192.0.2.1' }],
    ['a proxy that says so otherwise', '', { via: '1.1 edge' }],
    ['a name that only resolves to this machine', 'http://rebound.example', {}],
  ])('refuses its accounts through %s', async (_, url, headers, address) => {
    expect((await signIn(url, headers, address)).status).toBe(401);
    expect(
      (
        await server.fetch(
          `${url}/api/user/permission`,
          { headers: { cookie, ...headers } },
          address,
        )
      ).status,
    ).toBe(401);
    expect(
      (await (await server.fetch(`${url}/api/config`, { headers }, address)).json()).sampleAccounts,
    ).toEqual([]);
  });

  it('refuses its accounts without the flag, and by password', async () => {
    const plain = createApp(server.installation, { config: readConfig({}) });
    const local = { incoming: { socket: { remoteAddress: '127.0.0.1' } } };
    expect(
      (await plain.request('/api/user/permission', { headers: { cookie } }, local)).status,
    ).toBe(401);
    expect(
      (
        await server.fetch('/api/auth/login', {
          method: 'POST',
          body: JSON.stringify({ email, password: '' }),
        })
      ).status,
    ).toBe(401);
  });

  it('refuses its accounts while a real user or customer report exists', async () => {
    const { db } = server.installation;
    await server.caller();
    expect([await sessionStatus(), (await signIn('')).status]).toEqual([401, 401]);
    await db.deleteFrom('users').where('is_sample', '=', 0).execute();
    await server.store([report('Shared')]);
    expect(await sessionStatus()).toBe(200);
    await server.store([report('Private')], { organisation: 'Farwatch' });
    expect([await sessionStatus(), (await signIn('')).status]).toEqual([401, 401]);
    await db.deleteFrom('reports').where('is_sample', '=', 0).execute();
  });

  it('is taken out whole', async () => {
    await removeSample(server.installation);
    expect(await rowCounts()).toEqual(countsWhenNew);
    expect(await config()).toMatchObject({ hasSampleData: false, sampleAccounts: [] });
    const found = await (
      await server.caller()
    ).get(
      '{ federatedSearch { actors { totalCount } sightings { totalCount } cves { totalCount } } }',
    );
    expect(Object.values(found)).toEqual(Array(3).fill({ totalCount: 0 }));
  });

  it('leaves behind what real data has come to depend on', async () => {
    await loadSample(server.installation);
    const colleague = await server.caller('CNTNT', 'Quillfeather Bank');
    await server.store([report('Real')], { subscription: 'Espionage' });
    await removeSample(server.installation);
    expect(await colleague.get('{ reports(size: 100) { content { title } } }')).toEqual({
      content: [{ title: 'Real' }],
    });
  });
});
