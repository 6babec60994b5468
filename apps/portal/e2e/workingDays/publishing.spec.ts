import type { Page } from '@playwright/test';
import { ACCOUNTS, expect, test } from '../harness';
import { button } from '../harness/controls';
import { mailTo } from '../harness/mail';
import { leavePortal } from '../harness/network';
import { choose } from '../harness/search';

const TITLE = 'Pump controllers reached through a supplier';
const DOCUMENT = `<h1>${TITLE}</h1><p>TLP:AMBER</p>
  <p>An intruder used the remote access of a supplier to read the settings of three pump controllers.</p>
  <h2>Indicators</h2><p>sluice-relay[.]example</p>`;

async function previewAs(page: Page, organisation: RegExp): Promise<void> {
  await page.getByRole('button', { name: 'Preview as' }).click();
  await page.getByRole('option', { name: organisation }).click();
}

test('publishing: a PDF reaches one customer by mail and feed, and is withdrawn', async ({
  page,
  server,
  signInAs,
  playwright,
  baseURL,
}) => {
  async function feedOf(email: string, path: string): Promise<string> {
    const reader = await playwright.request.newContext({ baseURL });
    await expect(await reader.post('/api/auth/sample', { data: { email } })).toBeOK();
    const reply = await reader.get(`/api/feeds/misp/${path}`);
    await expect(reply).toBeOK();
    const text = await reply.text();
    await reader.dispose();
    return text;
  }

  await page.setContent(DOCUMENT);
  const buffer = await page.pdf({ format: 'A4' });

  await signInAs('GLBADM');
  await page.goto('/publishing/new');
  await page
    .locator('input[type=file]')
    .first()
    .setInputFiles({ name: 'pumps.pdf', mimeType: 'application/pdf', buffer });
  await expect(page.getByLabel('Title')).toHaveValue(TITLE);
  await choose(page.getByRole('button', { name: 'Report category' }), 'Customer-specific');
  await page.getByRole('combobox', { name: 'Organisations' }).fill('Tidewrack');
  await page.getByRole('option').click();
  await page.keyboard.press('Escape');

  await page.getByRole('radio', { name: 'Preview' }).click();
  await previewAs(page, /Quillfeather/);
  await expect(page.getByText(/Quillfeather.* would not see this report/)).toBeVisible();
  await previewAs(page, /Tidewrack/);
  await expect(page.getByText(/An intruder used the remote access/).first()).toBeVisible();

  await button(page, 'Publish').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Publish' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(TITLE);

  const mail = await mailTo(server, ACCOUNTS.utilityConsumer, RegExp(TITLE));
  const manifest: Record<string, { info: string }> = JSON.parse(
    await feedOf(ACCOUNTS.utilityConsumer, 'manifest.json'),
  );
  const uuid = Object.keys(manifest).find((key) => manifest[key]?.info === TITLE);
  expect(await feedOf(ACCOUNTS.utilityConsumer, `${uuid}.json`)).toContain('sluice-relay.example');
  expect(await feedOf(ACCOUNTS.CNTNT, 'manifest.json')).not.toContain(TITLE);

  await page.getByRole('link', { name: 'Edit', exact: true }).click();
  await button(page, `Actions for ${TITLE}`).click();
  await page.getByRole('menuitem', { name: 'Withdraw' }).click();
  await button(page, 'Withdraw').click();
  await expect(page.getByRole('radio', { name: 'Withdrawn (1)' })).toBeChecked();

  expect(await feedOf(ACCOUNTS.utilityConsumer, 'manifest.json')).not.toContain(TITLE);
  await leavePortal(page);
  await signInAs('utilityConsumer');
  await page.goto(/http\S+\/document\/\S+/.exec(mail.text)![0]);
  await expect(page.getByText(/unable to view the selected report/).first()).toBeVisible();
});
