import { ROLES } from '@farwatch/domain';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { findUser } from '../modules/accounts/users';
import { PASSWORD, PASSWORD_HASH } from '../modules/session/testing';
import { SourceRig } from '../modules/sources/testing/sourceRig';
import { actor, report } from '../testing/drafts';
import { everyCall } from '../testing/everyCall';
import { NOBODY, RIGHTS } from '../testing/rightsTable';

const ALL_ON = { dossiers: true, sightings: true, cves: true, feed: true };
const namesIn = ({ calls }) => calls.split(',').map((name) => name.trim());
const rightFor = (name) => RIGHTS.find((right) => namesIn(right).includes(name));

let rig, server, calls;
beforeAll(async () => {
  rig = await SourceRig.start();
  server = rig.server;
  await server.addOrganisation('Customer');
  for (const part of Object.keys(ALL_ON))
    await server.addOrganisation(`No ${part}`, { switches: { ...ALL_ON, [part]: false } });
  await server.store([
    actor('Paper Moth'),
    report('Event', { format: 'misp', iocs: ['a.example'] }),
  ]);
  const [{ id }] = (await (await server.caller()).get('{ reports { content { id } } }')).content;
  calls = everyCall(server.app, (call, parameter) => {
    if (call === 'mispReportDetail') return id;
    return /ossier|actors/.test(call) && ['id', 'tag'].includes(parameter)
      ? 'paper-moth'
      : undefined;
  });
});
afterAll(() => rig.stop());

/** Signs in as a browser does, since a token may not change its account. */
async function cookieOf(role, organisation) {
  const { email } = await server.caller(role, organisation);
  const { db } = server.installation;
  await db
    .updateTable('users')
    .set({ password_hash: PASSWORD_HASH })
    .where('id', '=', (await findUser(db, email)).id)
    .execute();
  const body = JSON.stringify({ email, password: PASSWORD });
  const reply = await server.fetch('/api/auth/login', { method: 'POST', body });
  return reply.headers
    .getSetCookie()
    .map((line) => line.split(';')[0])
    .join('; ');
}

/** A call that is let through may still refuse its made-up arguments. */
async function outcomeOf({ name, path, init }, cookie) {
  const headers = {
    'content-type': 'application/json',
    cookie: name.endsWith('logout') ? '' : cookie,
  };
  const reply = await server.fetch(path, { ...init, headers });
  const text = await reply.text();
  if (reply.status >= 500 || /INTERNAL_SERVER_ERROR|GRAPHQL_|TOO_COSTLY/.test(text)) return text;
  if (reply.status === 401 && text.includes('Sign in, or send')) return 'sign in';
  if (text.includes('You do not have permission')) return 'forbidden';
  if (text.includes('permission to view this IOC event')) return 'no event';
  const isPartOff = /selected (actor|sighting|cves|signature event) as|outside of your/.test(text);
  return isPartOff ? 'outside the subscription' : 'let through';
}

/** An IOC event has one message of its own, for the role and the subscription alike. */
const worded = (name, outcome) =>
  name === 'mispReportDetail' && /forbidden|outside/.test(outcome) ? 'no event' : outcome;

async function expectOutcomes(cookie, expected) {
  const outcomes = {};
  for (const call of calls) outcomes[call.name] = await outcomeOf(call, cookie);
  expect(outcomes).toEqual(
    Object.fromEntries(calls.map(({ name }) => [name, worded(name, expected(rightFor(name)))])),
  );
}

it('has one row of rights for each operation and route, and no other', () => {
  expect(RIGHTS.flatMap(namesIn).sort()).toEqual(calls.map(({ name }) => name).sort());
});

it('lets nobody call only what is open', () =>
  expectOutcomes('', ({ who }) => (who.includes(NOBODY) ? 'let through' : 'sign in')));

it.each([
  ...ROLES.map((role) => [role, role.startsWith('GLB') ? undefined : 'Customer']),
  ['CNTRBR', undefined],
  ['CNTNT', undefined],
])('gives %s (customer: %s) the rights of the role', async (role, organisation) =>
  expectOutcomes(await cookieOf(role, organisation), ({ who }) =>
    who.includes(role) ? 'let through' : 'forbidden',
  ),
);

it.each(Object.keys(ALL_ON))('refuses %s, and nothing else, when that part is off', async (off) =>
  expectOutcomes(await cookieOf('ORGADM', `No ${off}`), ({ who, parts }) => {
    if (!who.includes('ORGADM')) return 'forbidden';
    return parts?.includes(off) ? 'outside the subscription' : 'let through';
  }),
);
