import { ROLES } from '@farwatch/domain';
import { afterEach, beforeEach, expect, it } from 'vitest';
import { TestServer } from '../../testing/testServer';
import { addCustomer, EMAIL, signedInBrowser } from '../session/testing';

const NIGHT = { fromDate: '2026-06-30T22:00:00.000Z', toDate: '2026-07-01T02:00:00.000Z' };

let server, admin;
beforeEach(async () => {
  server = await TestServer.start();
  admin = await server.caller();
  await addCustomer(server, 'Customer', EMAIL);
});
afterEach(() => server.stop());

const save = (window, caller = admin) =>
  caller.get(
    `
      mutation ($id: String, $fromDate: String!, $toDate: String!) {
        saveMaintenanceWindow(id: $id, fromDate: $fromDate, toDate: $toDate, message: "New disks") { id }
      }
    `,
    window,
  );
const moveTo = (time) => (server.clock.now = new Date(time));

it('is announced a week ahead, and closes the API from its start up to its end', async () => {
  const user = await server.callerFor(EMAIL);
  const phase = async () => (await user.get('{ maintenance { phase } }'))?.phase;
  await save(NIGHT);
  expect(await phase()).toBe('planned');
  moveTo('2026-06-30T21:59:59.999Z');
  expect(await phase()).toBe('announced');
  expect(await (await server.fetch('/api/maintenance')).json()).toEqual({ window: null });

  moveTo(NIGHT.fromDate);
  const refusal = await user.fetch('/api/graphql', { method: 'POST', body: '{}' });
  expect([refusal.status, refusal.headers.get('retry-after')]).toEqual([503, '14400']);
  expect(await refusal.json()).toMatchObject({ code: 'MAINTENANCE', ...NIGHT });
  expect(await (await server.fetch('/api/maintenance')).json()).toEqual({
    window: { ...NIGHT, message: 'New disks' },
  });
  moveTo(NIGHT.toDate);
  expect(await phase()).toBeUndefined();
});

it('lets only global admins through, who can sign in and end it early', async () => {
  const { id } = await save(NIGHT);
  moveTo(NIGHT.fromDate);
  const through = [];
  for (const role of ROLES) {
    const caller = await server.caller(role, role.startsWith('ORG') ? 'Customer' : undefined);
    if ((await caller.fetch('/api/user/detail')).status !== 503) through.push(role);
  }
  expect(through).toEqual(['GLBADM']);
  for (const path of ['health', 'config'])
    expect((await server.fetch(`/api/${path}`)).ok).toBe(true);

  const { db } = server.installation;
  const hash = db.selectFrom('users').select('password_hash').where('email', '=', EMAIL);
  await db.updateTable('users').set('password_hash', hash).execute();
  const [theirs, ours] = [
    await signedInBrowser(server),
    await signedInBrowser(server, admin.email),
  ];
  expect([await theirs.isSignedIn(), await ours.isSignedIn()]).toEqual([false, true]);
  await admin.get(`mutation { removeMaintenanceWindow(id: "${id}") }`);
  expect(await theirs.isSignedIn()).toBe(true);
});

it.each([
  [{ fromDate: '2026-08-01', toDate: '2026-08-02' }, 'Date format is incorrect.'],
  [{ fromDate: '2026-08-02T00:00Z', toDate: '2026-08-01T00:00Z' }, 'must end after'],
  [{ fromDate: '2026-01-01T00:00Z', toDate: '2026-01-02T00:00Z' }, 'already over'],
  [{ fromDate: '2026-07-01T01:00Z', toDate: '2026-07-02T00:00Z' }, 'overlaps'],
  [{ ...NIGHT, id: 'missing' }, 'called off'],
])('refuses the window %j', async (window, cause) => {
  await save(NIGHT);
  await expect(save(window)).rejects.toThrow(cause);
});

it('moves a window, which only a global admin may', async () => {
  const longer = { ...NIGHT, ...(await save(NIGHT)), toDate: '2026-07-01T04:00:00.000Z' };
  await expect(save(longer, await server.caller('GLBACCTMNGMT'))).rejects.toThrow('FORBIDDEN');
  await save(longer);
  expect(await admin.get('{ maintenanceWindows { id fromDate toDate } }')).toEqual([longer]);
});

it('shows every user the service information that a global admin wrote', async () => {
  const user = await server.caller('ORGADM', 'Customer');
  const write = (caller, text) =>
    caller.get('mutation ($text: String!) { updateServiceInformation(text: $text) { text } }', {
      text,
    });
  await write(admin, ' The desk is open. ');
  await expect(write(user, 'Closed')).rejects.toThrow('FORBIDDEN');
  await expect(write(admin, 'x'.repeat(4001))).rejects.toThrow('at most 4000');
  expect(await user.get('{ serviceInformation { text } }')).toEqual({ text: 'The desk is open.' });
});
