import { createHash } from 'node:crypto';
import { iocLookUpReply } from '@farwatch/api-client/contract';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { report } from '../../testing/drafts';
import { TestServer } from '../../testing/testServer';

const ATTACHMENT = Buffer.from([0x4d, 0x5a, 0, 0, 1, 2, 3, 0]);
const hashOf = (kind) => createHash(kind).update(ATTACHMENT).digest('hex');
const names = (count) => Array.from({ length: count }, (_, at) => `host${at}.example`).join('\n');

let server, customer;
beforeAll(async () => {
  server = await TestServer.start();
  await server.addOrganisation('Ours');
  await server.addOrganisation('Theirs');
  await server.addOrganisation('Feedless', { switches: { feed: false } });
  customer = await server.caller('CNTNT', 'Ours');
  const iocs = ['evil.example', 'Global\\mtx', 'dropper one.exe', 'github[.]io', '192.0.2.0/25'];
  await server.store([report('Known', { iocs: [...iocs, hashOf('sha1')] })]);
  await server.store([report('Paid', { iocs: ['paid.exe'] })], { subscription: 'Gold' });
  await server.store([report('Secret', { iocs: ['secret.exe'] })], { organisation: 'Theirs' });
});
afterAll(() => server.stop());

const send = (body) => customer.fetch('/api/ioc/look-up', { method: 'POST', body });
const lookUp = async (body) => iocLookUpReply.parse(await (await send(body)).json()).iocs;
const rows = async (body) => (await lookUp(body)).map(({ value, status }) => `${value} ${status}`);
const refusal = async (body) => (await (await send(body)).json()).message;

describe('a file', () => {
  const TABLE =
    'Host;Note\r\nbücher.example;café\r\n"evil.example";"seen; twice"\r\n192.0.2.9;\r\n';
  it.each([
    ['UTF-8', Buffer.from(TABLE)],
    ['UTF-8 with a mark', Buffer.from(`\ufeff${TABLE}`)],
    ['UTF-16', Buffer.from(`\ufeff${TABLE}`, 'utf16le')],
    ['big-endian UTF-16 without a mark', Buffer.from(TABLE, 'utf16le').swap16()],
    ['Windows-1252', Buffer.from(TABLE, 'latin1')],
  ])('reads the same in %s', async (_, bytes) => {
    expect(await rows(bytes)).toEqual([
      'xn--bcher-kva.example UNKNOWN',
      'evil.example MATCHED',
      '192.0.2.9 MATCHED',
    ]);
  });

  it.each([
    ['JSON', String.raw`{"m":"a.example\nb.example","u":"https:\/\/c.example\/?a=1\u0026b=2"}`],
    ['terminal', '\x1b[32ma.example\x1b[0m b.\x1b[01;31m\x1b[Kexample https://c.example/?a=1&b=2'],
    ['HTML', '<p>a&#46;example b.example <a href="https://c.example/?a=1&amp;b=2">here</a>'],
  ])('has its %s escapes undone', async (_, text) => {
    expect(await rows(text)).toEqual([
      'a.example UNKNOWN',
      'b.example UNKNOWN',
      'https://c.example/?a=1&b=2 UNKNOWN',
    ]);
  });

  it('is refused with a way out when it is not text', async () => {
    expect(await refusal(ATTACHMENT)).toMatch(/not text. Save a spreadsheet as CSV/);
  });

  it('is refused in another code page, unless it is a message that names it', async () => {
    const body = '\xef\xf0\xe8\xec\xe5\xf0.example';
    expect(await refusal(Buffer.from(body, 'latin1'))).toMatch(/save it as UTF-8/);
    const head = 'From: a@b.example\r\nContent-Type: text/plain; charset=windows-1251\r\n\r\n';
    expect(await rows(Buffer.from(head + body, 'latin1'))).toContain(
      'xn--e1afmkfd.example UNKNOWN',
    );
  });

  it('may be empty', async () => {
    expect(await lookUp('')).toEqual([]);
  });
});

describe('a saved e-mail message', () => {
  const html = `<html xmlns="http://schema.example/html"><a href="https://b&#46;example/?a=1&amp;b=2">Open</a>`;
  const MESSAGE = `Received: from relay.example ([198.51.100.4])
From: =?UTF-8?Q?Caf=C3=A9?= <billing@sender.example>
Subject: =?UTF-8?B?${btoa('See subject.example')}?=
Message-ID: <abc123@ids.example>
Content-Type: multipart/mixed; boundary="outer"

--outer
Content-Type: multipart/alternative; boundary="inner"

--inner
Content-Type: text/plain; charset=iso-8859-1
Content-Transfer-Encoding: quoted-printable

Pay at https://evil.exam=
ple/pay?id=3D7 or b=FCcher.example
--inner
Content-Type: text/html
Content-Transfer-Encoding: base64

${btoa(html).replace(/.{60}/g, '$&\n')}
--inner--
--outer
Content-Type: application/octet-stream
Content-Disposition: attachment; filename="invoice.exe"
Content-Transfer-Encoding: base64

${ATTACHMENT.toString('base64')}
--outer--
`;
  const EXPECTED = [
    'relay.example UNKNOWN',
    '198.51.100.4 UNKNOWN',
    'billing@sender.example UNKNOWN',
    'subject.example UNKNOWN',
    'https://evil.example/pay?id=7 MATCHED',
    'xn--bcher-kva.example UNKNOWN',
    'https://b.example/?a=1&b=2 UNKNOWN',
    `${hashOf('sha256')} UNKNOWN`,
    `${hashOf('sha1')} MATCHED`,
    `${hashOf('md5')} UNKNOWN`,
  ];

  it.each([
    ['as sent', MESSAGE.replaceAll('\n', '\r\n')],
    ['from a mailbox', `From MAILER-DAEMON Mon Jun 15 12:00:00 2026\n${MESSAGE}`],
    ['pasted after a blank line', `\n${MESSAGE}`],
    ['saved again as UTF-16', Buffer.from(`\ufeff${MESSAGE}`, 'utf16le')],
  ])('is decoded %s', async (_, content) => {
    expect(await rows(content)).toEqual(EXPECTED);
  });

  it('is told from notes that start like one', async () => {
    expect(await rows('From: u@a.example\nContent-Type: image/png\nsaw evil.example')).toEqual([
      'u@a.example UNKNOWN',
      'evil.example MATCHED',
    ]);
  });
});

describe('a value without a shape', () => {
  it.each([
    ['dropper one.exe', 'dropper one.exe'],
    ['10:00,"dropper one.exe",ran', 'dropper one.exe'],
    ['it opened the mutex Global\\mtx and slept', 'Global\\mtx'],
  ])('matches exactly in %s', async (text, value) => {
    expect(await rows(text)).toEqual([`${value} MATCHED`]);
  });

  it('has no row when no report that may be told of lists it', async () => {
    expect(await rows('setup.exe\n1.2.3\nsecret.exe\npaid.exe')).toEqual([
      'paid.exe OUTSIDE_SUBSCRIPTION',
    ]);
  });

  it('always has a row when its line names its type', async () => {
    expect(await lookUp('Mutex: Local\\new one\nSubject: hello')).toMatchObject([
      { type: 'mutex', value: 'Local\\new one', status: 'UNKNOWN' },
    ]);
  });
});

it('never matches by a public suffix, and says why a value is invalid', async () => {
  expect(await lookUp('example.github.io 192.0.2.010')).toMatchObject([
    { status: 'UNKNOWN' },
    { status: 'INVALID', problem: 'leading-zero' },
  ]);
});

it('also looks up the target of a wrapped link', async () => {
  const wrapped = 'https://filter.example/?url=https%3A%2F%2Fevil.example%2Fpay&data=%';
  expect(await rows(wrapped)).toEqual([`${wrapped} UNKNOWN`, 'https://evil.example/pay MATCHED']);
});

it('finds a range of a new length as soon as it is stored', async () => {
  expect(await rows('2001:db8::5')).toEqual(['2001:db8::5 UNKNOWN']);
  await server.store([report('Narrow', { iocs: ['2001:db8::/125'] })]);
  expect(await rows('2001:db8::5 2001:db8::8')).toEqual([
    '2001:db8::5 MATCHED',
    '2001:db8::8 UNKNOWN',
  ]);
});

describe('the limits', () => {
  it('count distinct indicators, not words', async () => {
    expect(await lookUp(`${names(10_000)} and then again ${names(10_000)}`)).toHaveLength(10_000);
    expect(await refusal(names(10_001))).toBe('More than 10000 IOCs are included.');
    expect(await refusal(`${names(10_000)}\nGlobal\\mtx`)).toMatch(/^More than 10000/);
  });

  it('allow 5 MB and no more', async () => {
    const full = 'evil.example'.padStart(5 * 2 ** 20);
    const message = 'A text or file of IOCs may be at most 5 MB.';
    expect(await rows(full)).toEqual(['evil.example MATCHED']);
    expect(await refusal(`${full} `)).toBe(message);
    const query = 'query ($text: String!) { lookUpIocs(text: $text) { value } }';
    expect((await customer.ask(query, { text: `${full} ` })).errors[0].message).toBe(message);
  });

  it('allow 100,000 matches', async () => {
    const many = Array.from({ length: 11 }, (_, at) => report(`R${at}`, { iocs: ['hub.example'] }));
    await server.store(many);
    expect(await refusal(names(10_000).replaceAll('.', '.hub.'))).toMatch(
      /more than 100000 matches/,
    );
  });
});

it('logs the view of an event, for those who may view events', async () => {
  const view = { category: 'ioc', value: 'evil.example', link: '/document/x' };
  const post = (caller) =>
    caller.fetch('/api/ioc/event/view', { method: 'POST', body: JSON.stringify(view) });
  expect(await (await post(await server.caller('CNTNT', 'Feedless'))).json()).toEqual({
    code: 'FORBIDDEN',
    message: "You don't have enough permission to view this IOC event.",
  });
  expect((await post(customer)).status).toBe(204);
  const log = server.installation.db.selectFrom('view_log').selectAll();
  expect(await log.execute()).toMatchObject([view]);
});
