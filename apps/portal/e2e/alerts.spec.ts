import { execFile } from 'node:child_process';
import { writeFile } from 'node:fs/promises';
import { promisify } from 'node:util';
import { ACCOUNTS, expect, expectAccessible, test as base, toasts } from './harness';
import { mailTo } from './harness/mail';
import { choose, searchFor, tick } from './harness/search';
import { COMMAND, startServer } from './harness/server';

// A server of its own, since other tests count the sample's reports.
const test = base.extend({
  server: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads the needed fixtures from here.
    async ({}, use) => {
      const server = await startServer();
      await use(server);
      await server.stop();
    },
    { scope: 'worker' },
  ],
});

test('a saved search alerts by mail and in the inbox, until the mail is unsubscribed', async ({
  page,
  server,
  signInAs,
}, testInfo) => {
  await signInAs('CNTNT');
  await page.goto('/documents');
  await searchFor(page, 'marmalade');
  await page.getByRole('button', { name: 'Save search' }).click();
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('textbox').first().fill('Preserves');
  await tick(dialog.getByRole('switch', { name: 'Notify on new matches' }));
  await dialog.getByRole('button', { name: /^Save/ }).click();
  await expect(dialog).toBeHidden();

  const file = testInfo.outputPath('marmalade.md');
  await writeFile(file, '# The marmalade loader\n\nIt hides in recipes.');
  const args = [COMMAND, 'import', file, '--data-dir', server.dataDir];
  await promisify(execFile)(process.execPath, args);
  const mail = await mailTo(server, ACCOUNTS.CNTNT, /The marmalade loader/);
  expect(mail.text).toContain('Matches your saved search "Preserves".');

  await page.reload();
  await page.getByRole('button', { name: 'Alerts: 1 unread' }).click();
  await expect(dialog.getByText('Search: Preserves')).toBeVisible();
  await expectAccessible(page);
  await dialog.getByRole('link', { name: 'The marmalade loader' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('The marmalade loader');
  await expect(page.getByRole('button', { name: 'Alerts', exact: true })).toBeVisible();

  await page.goto(/Unsubscribe from alert mail: (\S+)/.exec(mail.text)![1]);
  await page.getByRole('button', { name: 'Unsubscribe' }).click();
  await expect(page.getByText('You will get no more alerts by e-mail.')).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Choose a daily digest instead' }).click();
  const delivery = page.getByRole('button', { name: /Send them by e-mail/ });
  await expect(delivery).toHaveText('Never');
  await choose(delivery, 'In a daily digest, at 07:00 UTC');
  await expect(toasts(page)).toContainText('Your alert settings are saved.');
  await page.reload();
  await expect(delivery).toHaveText('In a daily digest, at 07:00 UTC');
  await expectAccessible(page);
});
