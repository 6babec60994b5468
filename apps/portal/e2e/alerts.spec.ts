import { ACCOUNTS, expect, expectAccessible, test, toasts } from './harness';
import { importFile } from './harness/command';
import { mailTo } from './harness/mail';
import { choose, searchFor, tick } from './harness/search';

test('a saved search alerts by mail and in the inbox, until the mail is unsubscribed', async ({
  page,
  server,
  signInAs,
}) => {
  await signInAs('CNTNT');
  await page.goto('/documents');
  await searchFor(page, 'marmalade');
  await page.getByRole('button', { name: 'Save search' }).click();
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('textbox').first().fill('Preserves');
  await tick(dialog.getByRole('switch', { name: 'Notify on new matches' }));
  await dialog.getByRole('button', { name: /^Save/ }).click();
  await expect(dialog).toBeHidden();

  await importFile(server, 'marmalade.md', '# The marmalade loader\n\nIt hides in recipes.');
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
