import type { Page } from '@playwright/test';
import { ACCOUNTS, expect, expectAccessible, mainMenu, test, toasts } from './harness';
import { button, link } from './harness/controls';
import { mailTo } from './harness/mail';

const UNSAVED = 'Changes have not been saved. Do you wish to continue?';

const users = (page: Page) => page.getByRole('table', { name: 'Users' });

async function choose(page: Page, email: string, item: string): Promise<void> {
  await button(page, `Actions for ${email}`).click();
  await page.getByRole('menuitem', { name: item }).click();
}

test('the vendor takes on a customer, invites its people and suspends it', async ({
  page,
  signInAs,
  server,
}) => {
  await signInAs('GLBADM');
  await page.goto('/administration');
  await link(page, 'Add organisation').click();
  const name = page.getByLabel('Company name');
  await name.fill('farwatch');
  await expect(page.getByText('Another organisation has this name.')).toBeVisible();
  await name.fill('Marram Freight');
  await button(page, 'Add organisation').click();
  await expect(page.getByLabel('Allowed domains')).toBeFocused();
  await expectAccessible(page);

  await link(page, 'Audit log').click();
  await page
    .getByRole('alertdialog', { name: UNSAVED })
    .getByRole('button', { name: 'Cancel' })
    .click();
  await page.getByLabel('Allowed domains').fill('marram.example');
  await page.getByLabel('Administrators').fill('boss@marram.example');
  await page.getByLabel('Accounts allowed').fill('2');
  await button(page, 'Add organisation').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Marram Freight');
  await expect(users(page)).toContainText('Organisation admin');

  await button(page, 'Invite people').click();
  await page
    .getByLabel('E-mail addresses')
    .fill('Sample, Bo <bo@marram.example>; cy@marram.example\ndi@far.example');
  await button(page, 'Invite 3 people').click();
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveText([
    /bo@.*Invited/,
    /cy@.*No account is free/,
    /di@.*Domain not allowed/,
  ]);
  await expectAccessible(page);
  await button(page, 'Done').click();
  expect((await mailTo(server, 'bo@marram.example')).text).toContain(`${server.url}/registration/`);
  await choose(page, 'bo@marram.example', 'Revoke invitation');
  await button(page, 'Revoke invitation').click();
  await expect(users(page)).not.toContainText('Bo Sample');

  await button(page, 'Suspend').click();
  await page.getByRole('alertdialog').getByRole('button', { name: 'Suspend' }).click();
  await expect(button(page, 'Invite people')).toBeDisabled();

  await link(page, 'Mail').click();
  await expect(page.getByText('No SMTP server is set')).toBeVisible();
  await expect(page.getByRole('row', { name: /boss@marram/ })).toContainText('Your invitation');
  await expectAccessible(page);
  await link(page, 'Audit log').click();
  await page.getByRole('searchbox', { name: 'Search by person' }).fill('marram suspended');
  await expect(page.locator('tbody tr')).toHaveText([/Organisation changed.*ada@farwatch/]);
  await expectAccessible(page);
});

test('tables are searched, sorted and locked open, and survive a reload', async ({
  page,
  signInAs,
}) => {
  await signInAs('GLBACCTMNGMT');
  await page.goto('/administration');
  await expect(users(page)).toBeHidden();
  await button(page, 'Lock the organisation table open').click();
  await page.getByRole('radio', { name: 'User' }).click();
  await page.getByRole('searchbox', { name: 'Search by name, e-mail or ID' }).fill('quillfeather');
  await expect(users(page).locator('tbody tr')).toHaveCount(3);
  await users(page).getByRole('button', { name: 'User', exact: true }).click();
  await expect(page).toHaveURL(/user_sort=name/);
  await page.reload();
  await expect(users(page).locator('tbody tr')).toHaveText([/^Max/, /^Olive/, /^Quinn/]);
  await expect(page.getByRole('table', { name: 'Organisations' })).toBeVisible();
  await expectAccessible(page);
});

test("a customer's admin manages its own people and its contact, and no more", async ({
  page,
  signInAs,
}) => {
  await signInAs('ORGADM');
  await page.goto('/administration/mail');
  await expect(page).toHaveURL('/administration');
  await expect(users(page).locator('tbody tr')).toHaveCount(3);
  await expect(users(page).getByRole('columnheader', { name: 'Organisation' })).toHaveCount(0);

  await choose(page, ACCOUNTS.CNTNT, 'Edit');
  await expect(page.getByRole('checkbox')).toHaveCount(2);
  await page.getByLabel('Surname').fill('Renamed');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('alertdialog', { name: UNSAVED })).toBeVisible();
  await page.keyboard.press('Escape');
  await button(page, 'Save').click();
  await expect(users(page)).toContainText('Quinn Renamed');

  await page.getByRole('link', { name: /Quillfeather/ }).click();
  await link(page, 'Edit').click();
  await expect(page.getByRole('main').getByRole('textbox')).toHaveCount(1);
  await page.getByLabel('Technical point of contact').fill('soc@quillfeather.example');
  await link(page, 'Cancel').click();
  await button(page, 'Yes').click();
  await expect(users(page)).toBeVisible();
  await expect(page.getByText('soc@quillfeather.example')).toHaveCount(0);
  await expectAccessible(page);
});

test('a maintenance window is announced, shuts users out and lets them back', async ({
  page,
  signInAs,
  allowConsoleErrors,
  baseURL,
}) => {
  allowConsoleErrors(/503/);
  await signInAs('GLBADM');
  await page.goto('/administration/service');
  await button(page, 'Plan maintenance').click();
  await page.getByLabel('Message').fill('New disks.');
  await page.getByRole('dialog').getByRole('button', { name: 'Save' }).click();
  await expect(page.getByText('The portal will be down for maintenance')).toContainText(
    'New disks.',
  );
  await button(page, 'Edit').click();
  await page.getByLabel('Start day').fill('01/01/2020');
  await page.getByRole('dialog').getByRole('button', { name: 'Save' }).click();
  await expect(page.getByText('Maintenance is under way')).toBeVisible();
  await expectAccessible(page);

  const reader = await page.context().browser()!.newPage({ baseURL });
  await reader.clock.install();
  await reader.request.post('/api/auth/sample', { data: { email: ACCOUNTS.CNTNT } });
  await reader.goto('/actors');
  await expect(reader).toHaveURL('/maintenance');
  await expect(reader.getByText('New disks.')).toBeVisible();

  await button(page, 'End now').click();
  await expect(toasts(page)).toContainText('Maintenance has ended.');
  await reader.clock.fastForward(15_000);
  await link(reader, 'Continue').click();
  await expect(mainMenu(reader)).toBeVisible();
  await expect(reader).toHaveURL('/actors');
  await reader.close();
});
