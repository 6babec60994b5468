import { once } from 'node:events';
import { connect } from 'node:net';
import { SMTPServer } from 'smtp-server';
import { afterEach, beforeEach, describe, expect, it } from 'vitest';
import { readConfig } from '../../config';
import { report } from '../../testing/drafts';
import { readMail } from '../../testing/mail';
import { TestServer } from '../../testing/testServer';
import { retryMail } from './outbox';

let smtp, server, reader, received, refusal;

async function startSmtp() {
  smtp = new SMTPServer({
    disabledCommands: ['STARTTLS'],
    allowInsecureAuth: true,
    disableReverseLookup: true,
    onAuth: ({ username, password }, _session, done) =>
      password === 'p@ss word' ? done(null, { user: username }) : done(new Error('No.')),
    onRcptTo: (_address, _session, done) =>
      done(refusal && Object.assign(new Error('Not now.'), { responseCode: refusal })),
    async onData(stream, { envelope }, done) {
      const mail = await readMail(Buffer.concat(await stream.toArray()));
      received.push({ ...mail, envelope: envelope.rcptTo.map(({ address }) => address) });
      done();
    },
  });
  await once(smtp.listen(0, '127.0.0.1'), 'listening');
  return smtp.server.address().port;
}
const stopSmtp = () => new Promise((resolve) => smtp.close(resolve));

beforeEach(async () => {
  [received, refusal] = [[], undefined];
  const config = readConfig({
    FARWATCH_SMTP_URL: `smtp://portal:p%40ss%20word@127.0.0.1:${await startSmtp()}`,
    FARWATCH_PUBLIC_URL: 'https://portal.vendor.example/',
    FARWATCH_MAIL_FROM: 'alerts@vendor.example',
  });
  server = await TestServer.start({ config });
  reader = await server.caller();
  await reader.fetch('/api/saved-searches/notification', {
    method: 'PUT',
    body: JSON.stringify({ id: 'all-reports', notify_on_ingest: true }),
  });
});
afterEach(() => Promise.all([server.stop(), stopSmtp()]));

const outbox = () =>
  server.installation.db.selectFrom('outbox').selectAll().executeTakeFirstOrThrow();
async function after(minutes) {
  server.clock.now = new Date(+server.clock.now + minutes * 60_000);
  await server.mail();
}

describe('the outbox', () => {
  it("sends by SMTP, with the configured address in links and a user's text as text", async () => {
    await server.store([report('דוח {{vendor}} $t(mail:signature)\r\nBcc: spy@other.example <b>')]);
    expect(await server.mail()).toEqual([]);
    expect(received).toHaveLength(1);
    const [{ subject, text, headers, envelope }] = received;
    expect(subject).toBe(
      'New report: דוח {{vendor}} $t(mail:signature) Bcc: spy@other.example <b> (TLP:CLEAR)',
    );
    expect(envelope).toEqual([reader.email]);
    expect(headers.bcc).toBeUndefined();
    expect(headers.from).toBe('Farwatch <alerts@vendor.example>');
    expect(headers['content-type']).toContain('text/plain');
    expect(text).toContain('https://portal.vendor.example/document/');
    expect(await outbox()).toMatchObject({ state: 'sent', attempts: 1 });
  });

  it('keeps mail while the server is away, and sends it once when it is back', async () => {
    const { port } = smtp.server.address();
    // An open connection keeps the port from being given to another test while nothing listens on it.
    const keeper = connect(port, '127.0.0.1');
    await once(keeper, 'data');
    smtp.server.close();
    await server.store([report('Wiper')]);
    await after(0);
    expect(await outbox()).toMatchObject({
      state: 'queued',
      last_error: expect.stringContaining('ECONNREFUSED'),
    });
    await once(smtp.listen(port, '127.0.0.1'), 'listening');
    keeper.end();
    await after(0.5);
    expect(received).toEqual([]);
    await after(0.5);
    await after(60);
    expect(received).toHaveLength(1);
    expect(await outbox()).toMatchObject({ state: 'sent', attempts: 2, last_error: null });
  });

  it.each([
    [450, 9],
    [550, 1],
  ])('gives up on %i after %i attempts, until it is told to retry', async (code, attempts) => {
    refusal = code;
    await server.store([report('Wiper')]);
    for (let day = 0; day < 12; day++) await after(24 * 60);
    const failed = await outbox();
    expect(failed).toMatchObject({
      state: 'failed',
      attempts,
      last_error: expect.stringContaining('Not now.'),
    });
    refusal = undefined;
    await retryMail(server.installation.db, failed.public_id, server.clock.now);
    await after(0);
    expect(received).toHaveLength(1);
  });
});

it('refuses an SMTP setting that is no URL, without repeating it', () => {
  expect(() => readConfig({ FARWATCH_SMTP_URL: 'user:secret@mail.example' })).toThrow(
    /^FARWATCH_SMTP_URL must be a URL starting smtp:\/\/ or smtps:\/\/\.$/,
  );
});
