import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { ACCOUNTS, expect, test } from '../harness';
import { field, press } from '../harness/controls';
import { mailTo } from '../harness/mail';
import { leavePortal } from '../harness/network';
import { choose, expectCount } from '../harness/search';

const EMAIL = `Subject: FW: odd traffic from files-01

Since 02:10 the host calls 203.0.113[.]42 every minute. It fetched
hxxps://never-reported[.]example/stage2 and then spoke to 198.18.7(.)9.
The message came from billing[at]never-reported[.]example.`;

const title = (page: Page) => page.getByRole('heading', { level: 1 });

test('an incident: from a pasted e-mail to the actor, and help from the desk', async ({
  page,
  server,
  signInAs,
}) => {
  await signInAs('CNTNT');
  await page.goto('/sigs_checker');
  await page.getByRole('textbox', { name: 'Text to search' }).fill(EMAIL);
  await press(page, 'Look up');
  await expectCount(page, 4);

  await page.getByRole('link', { name: 'Tallow Godwit' }).first().click();
  await expect(title(page)).toHaveText('Tallow Godwit');
  await page.goBack();

  await press(page, 'Watch the unknown ones');
  await expect(page.getByRole('row', { name: /stage2/ })).toContainText('Watched');
  await expect(page.getByRole('row', { name: /billing/ })).toContainText('Watched');

  await press(page, 'Download');
  const saving = page.waitForEvent('download');
  await page.getByRole('menuitem', { name: /CSV/ }).click();
  const csv = await readFile(await (await saving).path(), 'utf8');
  expect(csv).toMatch(/203\.0\.113\.42.*Tallow Godwit/);
  expect(csv).toContain('https://never-reported.example/stage2');

  await page.getByRole('link', { name: 'Service Request', exact: true }).click();
  await page.getByRole('link', { name: /^Emergency incident response/ }).click();
  await field(page, 'Subject').fill('files-01 is calling out');
  await field(page, 'Description').fill(EMAIL);
  await choose(page.getByRole('button', { name: /Severity$/ }), 'Critical');
  await field(page, 'Day it began').fill('01/02/2026');
  await field(page, 'Systems affected').fill('files-01');
  await field(page, 'Phone number').fill('+1 202 555 0142');
  await page
    .getByRole('radiogroup', { name: /ongoing/ })
    .getByRole('radio', { name: 'Yes' })
    .click();
  await press(page, 'Send request');
  await expect(title(page)).toHaveText('files-01 is calling out');

  await leavePortal(page);
  await signInAs('GLBADM');
  await page.goto('/administration/requests');
  await page.getByRole('link', { name: 'files-01 is calling out' }).click();
  await field(page, 'Answer').fill('Isolate files-01, and leave it switched on.');
  await press(page, 'Send and close');
  const mail = await mailTo(server, ACCOUNTS.CNTNT, /Closed/);

  await leavePortal(page);
  await signInAs('CNTNT');
  await page.goto(/http\S+\/my-request\/\S+/.exec(mail.text)![0]);
  await expect(page.getByRole('article').last()).toContainText('Isolate files-01');
});
