import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { expect, expectAccessible, test } from './harness';
import { expectCount } from './harness/search';

const PASTE = `Ran setup.exe (version 1.2.3.4), which called 203.0.113[.]42,
then hxxps://nowhere-known[.]example/gate and 192.0.2.010.`;

const pasteBox = (page: Page) => page.getByRole('textbox', { name: 'Text to search' });
const total = (page: Page, name: string) =>
  page.getByRole('group', { name: 'Totals by status' }).getByRole('button', { name });

async function lookUp(page: Page, text: string): Promise<void> {
  await page.goto('/sigs_checker');
  await pasteBox(page).fill(text);
  await page.getByRole('button', { name: 'Look up' }).click();
}

test('accounts for a paste, and keeps it through Back and reload', async ({ page, signInAs }) => {
  await signInAs('CNTNT');
  await lookUp(page, PASTE);
  await expectCount(page, 3);
  await expect(page.getByRole('rowheader')).toHaveText([/Matched/, /Unknown/, /Invalid/]);
  await expect(page.getByText(/no priority or confidence, it is derived/)).toBeVisible();
  await expectAccessible(page);

  await total(page, '1 Matched').click();
  await expect(page).toHaveURL('/sigs_checker?status=matched');
  await expect(page.getByRole('rowheader')).toHaveText([/Matched/]);
  await expect(page.getByRole('link', { name: /^Request clarification/ })).toHaveAttribute(
    'href',
    /^\/ioc-clarification\?ioc=203.0.113.42&type=ipv4&report=\w+$/,
  );
  const logged = page.waitForResponse(
    (reply) => reply.url().endsWith('/event/view') && /"ioc"/.test(reply.request().postData()!),
  );
  await page.getByRole('link', { name: '203[.]0[.]113[.]42', exact: true }).click();
  expect((await logged).status()).toBe(204);
  await expect(page).toHaveURL(/\/document\//);

  await page.goBack();
  await page.reload();
  await expect(pasteBox(page)).toHaveValue(PASTE);
  await expect(page.getByRole('rowheader')).toHaveText([/Matched/]);

  await page.getByRole('button', { name: 'Download' }).click();
  const saving = page.waitForEvent('download');
  await page.getByRole('menuitem', { name: 'STIX 2.1' }).click();
  const file = await saving;
  expect(file.suggestedFilename()).toMatch(/^ioc-search-.*\.stix\.json$/);
  const bundle = await readFile(await file.path(), 'utf8');
  expect(bundle).toContain("[ipv4-addr:value = '203.0.113.42']");
  expect(bundle).not.toContain('nowhere-known');
});

test('reads a file of 10,000 and refuses one more', async ({
  page,
  signInAs,
  allowConsoleErrors,
}) => {
  allowConsoleErrors(/400.*look-up/);
  const choose = (count: number) => {
    const lines = Array.from({ length: count }, (_, at) => `${at};unlisted${at}.example\r\n`);
    const buffer = Buffer.from(`\ufeff${lines.join('')}`, 'utf16le');
    const file = { name: `hosts-${count}.csv`, mimeType: 'text/csv', buffer };
    return page.locator('input[type=file]').setInputFiles(file);
  };
  await signInAs('CNTNT');
  await page.goto('/sigs_checker');
  await choose(10_000);
  await page.getByRole('button', { name: 'Page 200' }).click();
  await expect(page.getByText('unlisted9999[.]example')).toBeVisible();

  await choose(10_001);
  await expect(page.getByRole('main').getByRole('alert')).toHaveText(
    'More than 10000 IOCs are included.',
  );
  await page.goBack();
  await page.reload();
  await expect(page.getByText('hosts-10000.csv')).toBeVisible();
  await expect(page.getByText('unlisted9999[.]example')).toBeVisible();
});

test('watches the unknown ones, and edits the list', async ({ page, signInAs }) => {
  await signInAs('utilityConsumer');
  await lookUp(page, PASTE);
  await page.getByRole('button', { name: 'Watch the unknown ones' }).click();
  const row = page.getByRole('row', { name: /nowhere-known/ });
  await expect(row).toContainText('Watched');
  await page.getByRole('link', { name: 'Open the watch list' }).click();
  await expect(page.getByRole('tab', { name: 'IOC Search', selected: true })).toBeVisible();
  await expect(page.getByRole('table', { name: 'Watch list' })).toBeVisible();
  await expectAccessible(page);

  await row.getByRole('button', { name: /^Edit the note/ }).click();
  await page.getByRole('dialog').getByRole('textbox').fill('Case 12');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(row).toContainText('Case 12');

  await row.getByRole('button', { name: /^Stop watching/ }).click();
  await page.getByRole('alertdialog').getByRole('button', { name: 'Remove' }).click();
  await expect(page.getByRole('alertdialog')).toHaveCount(0);
  await expect(row).toHaveCount(0);
});
