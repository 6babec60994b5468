import type { Page } from '@playwright/test';
import { expect, expectAccessible, test } from './harness';
import { button } from './harness/controls';
import { mailTo } from './harness/mail';

const ADVISORY = `# Pelican gateway intrusions

TLP:AMBER

The intruders exploit CVE-2099-0001 and run PowerShell (T1059.001) on each gateway that they reach.

## Indicators

- pelican-relay[.]example
- 192.168.4[.]4
`;

async function drop(page: Page, name: string, content: string): Promise<void> {
  const dataTransfer = await page.evaluateHandle(
    ([fileName = '', text = '']) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], fileName));
      return transfer;
    },
    [name, content],
  );
  await page.getByText('Drop a file here').dispatchEvent('drop', { dataTransfer });
}

async function choose(page: Page, label: string, option: string | RegExp): Promise<void> {
  await page.getByRole('button', { name: label }).click();
  await page.getByRole('option', { name: option }).click();
}

test('an admin drops a file, reviews it, previews it as customers and publishes', async ({
  page,
  server,
  signInAs,
  allowConsoleErrors,
}) => {
  allowConsoleErrors(/400.*ingestion\/file/);
  await signInAs('GLBADM');
  await page.goto('/documents');
  await page.getByRole('link', { name: 'Publishing' }).click();
  await page.getByRole('link', { name: 'New report' }).click();

  await drop(page, 'empty.md', '');
  await expect(page.getByRole('alert')).toHaveText('empty.md cannot be used: it is empty.');
  await drop(page, '<img src=x>.md', ADVISORY);
  await expect(page.getByLabel('Title')).toHaveValue('Pelican gateway intrusions');
  await expect(page.getByText('<img src=x>.md')).toBeVisible();
  await expect(page.getByText('One indicator is private or benign.')).toBeVisible();
  await button(page, 'Remove it').click();

  await button(page, 'Publish').click();
  const subscriptions = page.getByRole('combobox', { name: 'Subscriptions' });
  await expect(subscriptions).toBeFocused();
  await expect(page.getByText('Please try again. This is required.')).toBeVisible();
  await subscriptions.fill('infra');
  await page.getByRole('option').click();
  await page.keyboard.press('Escape');
  await expectAccessible(page);

  await page.getByRole('radio', { name: 'Preview' }).click();
  await choose(page, 'Preview as', /Puddlecombe/);
  await expect(page.getByText(/Puddlecombe.* would not see this report/)).toBeVisible();
  await choose(page, 'Preview as', /Tidewrack/);
  await expect(page.getByRole('link', { name: 'CVE-2099-0001' }).first()).toBeVisible();
  await expectAccessible(page);

  await button(page, 'Publish').click();
  const dialog = page.getByRole('dialog');
  await expect(dialog).toContainText(/3 organisations.*Quillfeather.*Tidewrack.*3 people will be/);
  await dialog.getByRole('button', { name: 'Publish' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Pelican gateway intrusions');
  await expect(page.getByRole('table', { name: 'Indicators' }).getByRole('rowheader')).toHaveText([
    /pelican-relay/,
  ]);
  await expectAccessible(page);
  expect((await mailTo(server, 'tess@tidewrack.example')).text).toContain('Pelican gateway');
});

test('a contributor saves a draft, is asked before losing changes, publishes and withdraws', async ({
  page,
  signInAs,
}) => {
  await signInAs('CNTRBR');
  await page.goto('/publishing/new');
  await page.getByLabel('Title').fill('Heron notes');
  await button(page, 'Save draft').click();
  await expect(page).toHaveURL(/draft=/);
  await page.reload();
  await expect(page.getByLabel('Title')).toHaveValue('Heron notes');

  await page.getByRole('textbox', { name: 'Summary' }).fill('Seen twice this week.');
  await page.getByRole('link', { name: 'Publishing' }).click();
  await expect(page.getByText('Changes have not been saved.')).toBeVisible();
  await button(page, 'Cancel').click();

  await page.getByRole('combobox', { name: 'Subscriptions' }).fill('Public');
  await page.keyboard.press('Tab');
  await choose(page, 'TLP status', 'TLP:RED');
  await button(page, 'Publish').click();
  await expect(page.getByText('TLP:RED needs named organisations.')).toBeVisible();
  await choose(page, 'TLP status', 'TLP:GREEN');
  await button(page, 'Publish').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Publish' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Heron notes');
  const address = page.url();

  await page.getByRole('link', { name: 'Edit', exact: true }).click();
  await expect(page.getByRole('textbox', { name: 'Summary' })).toHaveValue('Seen twice this week.');
  await button(page, 'Actions for Heron notes').click();
  await page.getByRole('menuitem', { name: 'Withdraw' }).click();
  await button(page, 'Withdraw').click();
  await expect(page.getByRole('radio', { name: 'Withdrawn (1)' })).toBeChecked();
  await page.reload();
  await expect(page.getByRole('rowheader')).toHaveText(['Heron notes']);
  await expectAccessible(page);
  await page.goto(address);
  await expect(page.getByText(/unable to view the selected report/).first()).toBeVisible();
});

test('a failed option list can be asked for again', async ({
  page,
  signInAs,
  allowConsoleErrors,
}) => {
  allowConsoleErrors(/threat_category/);
  await signInAs('CNTRBR');
  await page.route('**/api/threat_category', (route) => route.abort(), { times: 1 });
  await page.goto('/publishing/new');
  await expect(page.getByRole('alert')).toContainText(
    'Oops! Something went wrong when trying to retrieve categories tags!',
  );
  await expectAccessible(page);
  await button(page, 'Retry').click();
  await expect(page.getByLabel('Title')).toBeVisible();
});
