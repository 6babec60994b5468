import { afterEach, beforeEach, describe, expect, it } from 'vitest';
import { readConfig } from '../../config';
import { report } from '../../testing/drafts';
import { TestServer } from '../../testing/testServer';
import { pruneUnsentFiles } from './attachments';
import { answer, raise, read, reply } from './testing';

const PATH = '/api/service_request/attachment';
const NOT_FOUND = 'There is no such request, or it is not yours to read.';
const EMERGENCY = { type: 'emergency-ir', severity: 'critical' };

let server, admin, anna, other;
async function start(env = {}) {
  server = await TestServer.start({ config: readConfig(env) });
  await server.addOrganisation('A');
  await server.addOrganisation('B', { domains: ['b.example'] });
  [admin, anna, other] = [
    await server.caller(),
    await server.caller('CNTNT', 'A'),
    await server.caller('ORGADM', 'B'),
  ];
}
beforeEach(() => start());
afterEach(() => server.stop());

const list = (caller, paging = '') =>
  caller.get(
    `{ serviceRequests${paging} { totalCount edgeCount edges { node { createdDate type subject } } } }`,
  );
const queue = async (status) =>
  (
    await admin.get(`{ serviceRequestQueue(status: ${status}) { edges { node { id } } } }`)
  ).edges.map(({ node }) => node.id);
const upload = (caller, name, body) =>
  caller.fetch(`${PATH}?${new URLSearchParams({ name })}`, { method: 'POST', body });
const hold = async (caller, name = 'a.bin', body = 'x') =>
  (await (await upload(caller, name, body)).json()).id;

describe('raising a request', () => {
  it('takes type, aspect, subject and description alone, in each family, and pages the list', async () => {
    const types = {
      ti: 'malware-anlys',
      ir: 'emergency-ir',
      st: 'build-review',
      general: 'feedback',
    };
    for (const [family, type] of Object.entries(types))
      await raise(anna, { type, aspect: 'Our words' }, family);
    expect(await list(anna, '(pageIndex: 2, pageSize: 3)')).toEqual({
      totalCount: 4,
      edgeCount: 1,
      edges: [
        {
          node: {
            createdDate: '2026-06-15T12:00:00.000Z',
            type: 'malware-anlys',
            subject: 'Paper Moth',
          },
        },
      ],
    });
    expect(await read(anna, (await queue('OPEN'))[0], 'aspect isBrief isEmergency')).toEqual({
      aspect: 'Our words',
      isBrief: true,
      isEmergency: true,
    });
  });

  it.each([
    [{ type: 'feedback' }, 'type: Choose one of: request-for-information,'],
    [{ subject: ' ' }, 'Form validation failed. subject: This field is required.'],
    [{ responseEmails: [] }, 'responseEmails: Minimum of 1 item.'],
    [
      { responseEmails: ['x@b.example'] },
      'x@b.example is not in your organisation’s allowed domains.',
    ],
    [{ responseDate: '' }, 'responseDate: This field is required.'],
    [{ details: '{"responseDate": "2026-07-01"}' }, 'responseEmails: Minimum of 1 item.'],
    [{ responseDate: '15 June' }, 'responseDate: Date format is incorrect.'],
    [{ details: '{}' }, 'severity: This field is required. responseDate:'],
    [{ details: '{"colour": 1}' }, 'has no field'],
    [{ details: '{' }, 'is not JSON'],
  ])('refuses %j, and stores and mails nothing', async (values, message) => {
    await expect(raise(anna, values)).rejects.toThrow(message);
    expect([(await list(anna)).totalCount, await server.mail()]).toEqual([0, []]);
  });

  it('stores a repeated send once, and refuses a changed one under the same key', async () => {
    const send = { idempotencyKey: 'k', attachmentIds: [await hold(anna)] };
    const ids = [
      ...(await Promise.all([raise(anna, send), raise(anna, send)])),
      await raise(anna, send),
    ];
    expect(new Set(ids).size).toBe(1);
    expect(await server.mail()).toHaveLength(2);
    await expect(raise(anna, { ...send, subject: 'Changed' })).rejects.toThrow('CONFLICT');
    expect(await raise(other, { idempotencyKey: 'k' })).not.toBe(ids[0]);
  });

  it('is limited by the hour, which holds up no emergency', async () => {
    for (let sent = 0; sent < 60; sent++) await raise(anna);
    await expect(raise(anna)).rejects.toThrow('TOO_MANY_REQUESTS');
    const urgent = await raise(anna, EMERGENCY, 'ir');
    expect((await queue('OPEN'))[0]).toBe(urgent);
  });
});

describe('mail', () => {
  it('goes to the global admins and the sender, with indicators defanged and no sample', async () => {
    await server.caller('CNTRBR');
    const details = JSON.stringify({
      iocs: [{ type: 'url', value: 'http://bad.example/a' }],
      sample: 'LIVE',
      questions: 'What is it?',
      raisedIocs: false,
      shareIocs: true,
      responseDate: '2026-07-01',
      responseEmails: [anna.email],
    });
    const id = await raise(anna, { type: 'malware-anlys', details });
    const [desk, own, ...more] = await server.mail();
    expect([desk.to, own.to, more]).toEqual([admin.email, anna.email, []]);
    expect(desk.subject).toBe(`[${id.slice(0, 8).toUpperCase()}] Malware analysis: Paper Moth`);
    for (const part of [
      'Who are they?',
      'IOCs: hxxp://bad[.]example/a',
      'before? No',
      `/administration/requests/${id}`,
    ])
      expect(desk.text).toContain(part);
    expect(desk.text + own.text).not.toContain('LIVE');
    expect(own.text).toContain(`/service-request/my-request/${id}`);
  });

  it('goes to the desk’s own address, and marks an emergency', async () => {
    await server.stop();
    await start({
      FARWATCH_DESK_EMAIL: 'desk@vendor.example',
      FARWATCH_HOTLINE: '+1 202 555 0100',
    });
    await raise(anna, EMERGENCY, 'ir');
    const [desk, own, ...more] = await server.mail();
    expect([desk.to, desk.headers.importance, more]).toEqual(['desk@vendor.example', 'High', []]);
    expect(desk.subject).toMatch(/^EMERGENCY: /);
    expect(own.text).toContain('+1 202 555 0100');
    expect(await anna.get('{ serviceDesk { hotline responseDomains } }')).toEqual({
      hotline: '+1 202 555 0100',
      responseDomains: ['customer.example'],
    });
  });

  it('is in English to the desk’s address, whatever the customer reads', async () => {
    await server.stop();
    await start({ FARWATCH_DESK_EMAIL: 'desk@vendor.example' });
    await server.installation.db.updateTable('users').set({ language: 'de-DE' }).execute();
    await raise(anna, { isEncryptResponse: true });
    const [desk, own] = await server.mail();
    expect([desk.to, desk.subject]).toEqual(['desk@vendor.example', 'A new service request']);
    expect(own.subject).toMatch(/anfrage/i);
  });

  it('carries only a link when the response is encrypted', async () => {
    const id = await raise(anna, { isEncryptResponse: true });
    await answer(admin, id, 'A crew.');
    await reply(anna, id, 'Thanks.');
    await answer(admin, id, 'Done.', { close: true });
    const mails = await server.mail();
    expect(mails).toHaveLength(5);
    for (const { subject, text } of mails) {
      expect(subject).toMatch(/^(We have your|A new|News of your|A reply to a) service request$/);
      expect(text.split('\n\n-- ')[0]).toMatch(new RegExp(`^Open it in the portal:\\n\\S+/${id}$`));
    }
  });

  it('keeps a TLP:RED report’s title out, and takes no report that is withheld', async () => {
    await server.store([report('Secret title', { tlp: 'RED' })], { organisation: 'A' });
    const [{ id }] = (await anna.get('{ organisationReports { content { id } } }')).content;
    const about = (caller) =>
      raise(caller, {
        type: 'report-clarification',
        subject: 'About Secret title',
        details: JSON.stringify({
          report: { id, title: 'x' },
          responseDate: '2026-07-01',
          responseEmails: [caller.email],
        }),
      });
    expect(JSON.parse((await read(anna, await about(anna), 'details')).details).report.title).toBe(
      'Secret title',
    );
    expect((await server.mail()).map((mail) => JSON.stringify(mail).includes('Secret'))).toEqual([
      false,
      false,
    ]);
    await expect(about(other)).rejects.toThrow('OUTSIDE_SUBSCRIPTION');
    expect(await other.get(`{ reportReference(id: "${id}") { title } }`)).toBeNull();
  });

  it('checks each response address again when it is sent', async () => {
    const id = await raise(anna, { responseEmails: [anna.email, 'soc@customer.example'] });
    await server.mail();
    await answer(admin, id, 'First.');
    expect((await server.mail()).map(({ to }) => to)).toEqual([anna.email, 'soc@customer.example']);
    await answer(admin, id, 'Second.');
    await server.installation.db.deleteFrom('organisation_domains').execute();
    expect((await server.mail()).map(({ to }) => to)).toEqual([anna.email]);
  });
});

describe('a conversation', () => {
  it('moves between the statuses, each message once, and shows in the inbox', async () => {
    const id = await raise(anna);
    await Promise.all([1, 2].map(() => answer(admin, id, 'A crew.', { idempotencyKey: 'k' })));
    expect([await queue('OPEN'), await queue('ANSWERED')]).toEqual([[], [id]]);
    expect(await anna.get('{ inbox { unreadCount } }')).toEqual({ unreadCount: 1 });
    await expect(answer(admin, id, ' ')).rejects.toThrow('text: This field is required.');
    for (let times = 0; times < 2; times++) await answer(admin, id, '', { close: true });
    expect(await queue('CLOSED')).toEqual([id]);
    await reply(anna, id, 'One more thing.');
    expect(await read(anna, id, 'status messages { text isFromDesk closes }')).toEqual({
      status: 'OPEN',
      messages: [
        { text: 'A crew.', isFromDesk: true, closes: false },
        { text: '', isFromDesk: true, closes: true },
        { text: 'One more thing.', isFromDesk: false, closes: false },
      ],
    });
  });

  it('is open to its sender, addressed colleagues and the desk, and changes nothing for others', async () => {
    const [named, boss, staff] = [
      await server.caller('CNTNT', 'A'),
      await server.caller('ORGADM', 'A'),
      await server.caller('CNTRBR'),
    ];
    await raise(other);
    const before = await list(other);
    const file = await hold(anna);
    // The other organisation's user has an address in A's domain.
    const id = await raise(anna, {
      responseEmails: [named.email, other.email],
      attachmentIds: [file],
    });
    expect(await list(other)).toEqual(before);
    for (const caller of [anna, named, admin]) expect(await read(caller, id)).toEqual({ id });
    for (const caller of [other, boss, staff]) {
      await expect(read(caller, id)).rejects.toThrow(NOT_FOUND);
      await expect(reply(caller, id, 'Hello')).rejects.toThrow(NOT_FOUND);
      await expect(answer(caller, id, 'Hello')).rejects.toThrow('FORBIDDEN');
      await expect(caller.get('{ serviceRequestQueue { totalCount } }')).rejects.toThrow(
        'FORBIDDEN',
      );
      expect((await caller.fetch(`${PATH}/${file}`)).status).toBe(404);
    }
    await expect(read(other, 'missing')).rejects.toThrow(NOT_FOUND);
    await expect(raise(await server.caller('ORGACCTMNGMT', 'A'))).rejects.toThrow('FORBIDDEN');
  });
});

describe('attachments', () => {
  it('come back byte for byte, only as a download, and are audited', async () => {
    const bytes = Buffer.concat([Buffer.from('<html><script>'), Buffer.from([0, 255, 254])]);
    const file = await hold(anna, '../in\u202Evoice.html', bytes);
    const id = await raise(anna, { attachmentIds: [file] });
    await anna.fetch(`${PATH}/${file}`, { method: 'DELETE' });
    expect(await read(admin, id, 'attachments { name size }')).toEqual({
      attachments: [{ name: '.._in_voice.html', size: 17 }],
    });
    const response = await admin.fetch(`${PATH}/${file}`);
    expect(Buffer.from(await response.arrayBuffer())).toEqual(bytes);
    expect(Object.fromEntries(response.headers)).toMatchObject({
      'content-type': 'application/octet-stream',
      'content-disposition': expect.stringMatching(/^attachment;/),
      'x-content-type-options': 'nosniff',
    });
    const log = server.installation.db
      .selectFrom('audit_log')
      .select('actor_email')
      .where('action', '=', 'fileDownloaded');
    expect(await log.execute()).toEqual([{ actor_email: admin.email }]);
  });

  it('are at most 10 and 25 MB, and the sender’s own', async () => {
    expect((await upload(anna, 'big', Buffer.alloc(25 * 1024 ** 2 + 1))).status).toBe(413);
    const halves = [
      await hold(anna, 'a', Buffer.alloc(13 * 1024 ** 2)),
      await hold(anna, 'b', Buffer.alloc(13 * 1024 ** 2)),
    ];
    await expect(raise(anna, { attachmentIds: halves })).rejects.toThrow(
      'Maximum of 25 MB in all.',
    );
    const eleven = await Promise.all(Array.from({ length: 11 }, () => hold(anna)));
    await expect(raise(anna, { attachmentIds: eleven })).rejects.toThrow('Maximum of 10 items.');
    await expect(raise(other, { attachmentIds: [eleven[0]] })).rejects.toThrow(
      'Attachment 1 is no longer held',
    );
    const id = await raise(anna, { attachmentIds: eleven.slice(1) });
    expect((await read(anna, id, 'attachments { id }')).attachments).toHaveLength(10);
  });

  it('are dropped after a week unless they were sent', async () => {
    const [sent, unsent] = [await hold(admin), await hold(anna)];
    await answer(admin, await raise(anna), 'See the file.', { attachmentIds: [sent] });
    server.clock.now = new Date('2026-06-23T00:00:00Z');
    await pruneUnsentFiles(server.installation);
    expect((await anna.fetch(`${PATH}/${sent}`)).status).toBe(200);
    await expect(raise(anna, { attachmentIds: [unsent] })).rejects.toThrow('no longer held');
  });
});
