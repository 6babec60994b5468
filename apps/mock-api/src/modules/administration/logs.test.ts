import { writeFileSync, rmSync } from 'node:fs';
import { afterEach, beforeEach, describe, expect, it } from 'vitest';
import { readConfig } from '../../config';
import { passMinutes } from '../../testing/browser';
import { report } from '../../testing/drafts';
import { TestServer } from '../../testing/testServer';
import { deliverMail } from '../mail/deliver';
import { mailFolderOf } from '../mail/transport';
import { outcomesOf, post, takeOn } from './testing';

let server, admin, acme;
beforeEach(async () => {
  server = await TestServer.start();
  admin = await server.caller();
  acme = await takeOn(admin, 'acme');
});
afterEach(() => server.stop());

describe('the audit log', () => {
  const entries = async (args, caller = admin) =>
    (await caller.get(`{ auditLog(${args}) { content { action actor subject detail } } }`)).content;
  const subjects = async (...asked) => (await entries(...asked)).map(({ subject }) => subject);

  it('says what a change replaced', async () => {
    const change = { organisationId: acme, name: 'acme', accountsAllowed: 9, feed: false };
    await post(admin, 'organisation/update', change);
    expect(await entries('action: "organisationChanged"')).toEqual([
      {
        action: 'organisationChanged',
        actor: admin.email,
        subject: 'acme',
        detail: 'Accounts allowed: none → 9; Signature feed: on → off',
      },
    ]);
  });

  it('filters by words, kind and days, the newest first', async () => {
    passMinutes(server, 24 * 60);
    await outcomesOf(admin, acme, 'a_b@acme.example, axb@acme.example');
    await post(admin, 'subscription', { name: 'Économie' });
    expect(await subjects('action: "userInvited"')).toEqual([
      'axb@acme.example',
      'a_b@acme.example',
    ]);
    expect(await subjects('search: "A_B content"')).toEqual(['a_b@acme.example']);
    expect(await subjects('search: "économie"')).toEqual(['Économie']);
    expect(await subjects('search: "%"')).toEqual([]);
    expect(await subjects('action: "rights", endDateTime: "2026-06-15"')).toEqual(['acme']);
    expect(await subjects('startDateTime: "2026-06-16", size: 2, page: 2')).toEqual([
      'a_b@acme.example',
    ]);
    await expect(entries('action: "danced"')).rejects.toThrow('neither an action');
  });

  it("records downloads for the customer's admin, and keeps them from account management", async () => {
    await server.store([report('Loader', { iocs: ['192.0.2.7'] })], { organisation: 'acme' });
    const reader = await server.caller('CNTNT', 'acme');
    const [{ id }] = (await reader.get('{ organisationReports { content { id } } }')).content;
    for (const path of [`ioc/download?report_id=${id}`, 'export/myReports.csv'])
      await (await reader.fetch(`/api/${path}`)).text();
    expect(await entries('action: "downloads"', await server.caller('ORGADM', 'acme'))).toEqual([
      { action: 'listExported', actor: reader.email, subject: 'myReports.csv', detail: 'Rows: 1' },
      { action: 'indicatorsDownloaded', actor: reader.email, subject: 'Loader', detail: null },
    ]);
    for (const manager of [['GLBACCTMNGMT'], ['ORGACCTMNGMT', 'acme']])
      expect(await entries('search: "Loader"', await server.caller(...manager))).toEqual([]);
    await expect(entries('page: 1', reader)).rejects.toThrow('FORBIDDEN');
  });
});

describe('the outbox', () => {
  const QUERY = `{ outbox { smtpHost folder failedCount
    content { id address subject state attempts lastError nextAttemptAt } } }`;

  it('shows why a message failed, and sends it on a retry', async () => {
    const folder = mailFolderOf(server.installation.folder);
    writeFileSync(folder, 'A file stands where the folder should be.');
    await outcomesOf(admin, acme, 'a@acme.example');
    for (let day = 0; day < 9; day++, passMinutes(server, 24 * 60))
      await deliverMail({ ...server.installation, config: server.config });
    const { content, ...summary } = await admin.get(QUERY);
    expect(summary).toEqual({ smtpHost: null, folder, failedCount: 1 });
    expect(content).toMatchObject([
      { state: 'failed', lastError: expect.stringContaining('EEXIST') },
    ]);

    rmSync(folder);
    const retry = `mutation { retryMail(id: "${content[0].id}") }`;
    await admin.get(retry);
    expect(await server.mail()).toMatchObject([{ to: 'a@acme.example' }]);
    expect((await admin.get(QUERY)).content).toMatchObject([{ state: 'sent', lastError: null }]);
    await expect(admin.get(retry)).rejects.toThrow('no such failed message');
  });

  it('names the SMTP server without its password', async () => {
    const config = readConfig({ FARWATCH_SMTP_URL: 'smtp://user:secret@mail.example:587' });
    const other = await TestServer.start({ config });
    const outbox = await (await other.caller()).get(QUERY);
    await other.stop();
    expect(outbox).toMatchObject({ smtpHost: 'mail.example:587', folder: null });
  });
});
