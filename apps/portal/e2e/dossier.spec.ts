import { readFile } from 'node:fs/promises';
import type { Locator, Page } from '@playwright/test';
import { extractText } from 'unpdf';
import { expect, expectAccessible, test, toasts } from './harness';
import { leavePortal } from './harness/network';

const panel = (page: Page, name: RegExp): Locator => page.getByRole('region', { name });
const title = (page: Page): Locator => page.getByRole('heading', { level: 1 });

async function downloaded(page: Page, link: string): Promise<string> {
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: link }).click(),
  ]);
  return readFile(await download.path(), 'utf8');
}

async function printedPages(page: Page): Promise<string[]> {
  await expect(page.getByRole('button', { name: 'Print briefing' })).toBeEnabled();
  return (await extractText(new Uint8Array(await page.pdf({ format: 'A4' })))).text;
}

test('a consumer finds an actor by alias, and each count leads to as many', async ({
  page,
  signInAs,
}) => {
  await signInAs('CNTNT');
  await page.goto('/actors?q=Brinewhistle');
  await page.getByRole('link', { name: 'Tallow Godwit' }).click();
  await expect(title(page)).toHaveText('Tallow Godwit');
  await expect(page.getByRole('tab', { name: /Tallow Godwit/ })).toBeVisible();
  await expect(panel(page, /^IOCs/).getByRole('row')).toHaveCount(11);
  await expect(panel(page, /^IOCs/)).toContainText('no priority or confidence, it is derived');
  await expect(panel(page, /^CVEs/).getByRole('link', { name: 'CVE-2099-1001' })).toBeVisible();
  await expect(page.getByRole('button', { name: 'Edit dossier' })).toHaveCount(0);
  await expectAccessible(page);

  const countIn = async (text: Locator): Promise<number> =>
    Number((await text.innerText()).replace(/\D/g, ''));
  const csv = await downloaded(page, 'Download all as CSV');
  expect(csv.trim().split('\r\n')).toHaveLength(
    1 + (await countIn(panel(page, /^IOCs/).getByRole('heading'))),
  );

  for (const name of [/^Reports/, /^Activity/]) {
    const link = panel(page, name).getByRole('link', { name: /^View all/ });
    const count = await countIn(link);
    await link.click();
    await expect(
      page.getByText(new RegExp(`^1.\\d+ of ${count.toLocaleString('en')}$`)),
    ).toBeVisible();
    await page.goBack();
  }
});

test('the matrix follows the kill chain and downloads as a layer', async ({ page, signInAs }) => {
  await signInAs('CNTRBR');
  await page.goto('/actor/tallow-godwit');
  await expect(panel(page, /^ATT&CK/).getByRole('heading', { level: 3 })).toContainText([
    'Reconnaissance',
    'Initial Access',
    'Execution',
    'Exfiltration',
  ]);
  expect(JSON.parse(await downloaded(page, 'Navigator layer'))).toMatchObject({
    name: 'Tallow Godwit',
    domain: 'enterprise-attack',
    techniques: expect.arrayContaining([expect.objectContaining({ techniqueID: 'T1190' })]),
  });
});

test('every printed page bears the strictest marking of what its reader may read', async ({
  page,
  signInAs,
}) => {
  const marks: string[] = [];
  for (const account of ['CNTNT', 'utilityConsumer'] as const) {
    await leavePortal(page);
    await signInAs(account);
    await page.goto('/actor/tallow-godwit');
    const mark = await page.getByTitle(/strictest marking/).innerText();
    const pages = await printedPages(page);
    expect(pages.length).toBeGreaterThan(1);
    for (const text of pages)
      expect(text).toMatch(new RegExp(`^${mark.replace('+', '\\+')}$`, 'm'));
    expect(pages.join()).toMatch(/Who it is.*Why it matters.*Whom it targets.*Recent activity/s);
    expect(pages.join()).not.toMatch(/Print briefing|Dashboard|IOC Search/);
    marks.push(mark);
  }
  expect(marks[0]).toBe('TLP:RED');
  expect(marks[1]).not.toBe('TLP:RED');

  await page.emulateMedia({ media: 'print', colorScheme: 'dark' });
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'light');
});

test('a dossier stays among the tabs of My Reports, and an unknown one says so', async ({
  page,
  signInAs,
}) => {
  await signInAs('ORGADM');
  await page.goto('/my-reports/actor/tallow-godwit');
  await panel(page, /^Relationships/)
    .getByRole('link', { name: 'Lantern Godwit' })
    .click();
  await expect(page).toHaveURL('/my-reports/actor/lantern-godwit');
  await expect(title(page)).toHaveText('Lantern Godwit');
  await page.goto('/actor/nobody');
  await expect(title(page)).toHaveText('No actor has this id or tag.');
});

test('a user without actor profiles is turned away', async ({ page, signInAs }) => {
  await signInAs('hospitalConsumer');
  await page.goto('/actor/tallow-godwit');
  await expect(toasts(page)).toContainText('not included in your subscription');
  await expect(page).toHaveURL('/documents');
});

test.describe('a global admin', () => {
  const field = (page: Page, name: string): Locator =>
    page.getByRole('textbox', { name, exact: true });
  const press = (page: Page, name: string) =>
    page.getByRole('button', { name, exact: true }).click();
  const choosePicture = (page: Page, buffer: Buffer) =>
    page
      .locator('input[type=file]')
      .setInputFiles({ name: 'crest.png', mimeType: 'image/png', buffer });

  test.beforeEach(async ({ page, signInAs }) => {
    await signInAs('GLBADM');
    await page.goto('/actor/vellum-godwit');
    await press(page, 'Edit dossier');
  });

  test('edits a dossier, keeps the input through refusals, and reverts it', async ({ page }) => {
    await field(page, 'Aliases').fill('Inkhorn Wader');
    await field(page, 'First seen').fill('last spring');
    await field(page, 'Name').fill('Tallow Godwit');
    await choosePicture(page, Buffer.from('not a picture'));
    await expect(page.getByText('crest.png is not a PNG, JPEG or WebP image.')).toBeVisible();
    await press(page, 'Save');
    await expect(field(page, 'First seen')).toHaveAccessibleDescription(
      /“last spring” is not a day/,
    );
    await expectAccessible(page);

    await press(page, 'Revert to sources: First seen');
    await press(page, 'Save');
    await expect(page.getByText('Another actor is already named "Tallow Godwit".')).toBeVisible();
    await expect(field(page, 'Aliases')).toHaveValue('Inkhorn Wader');

    await press(page, 'Revert to sources: Name');
    await choosePicture(
      page,
      await page.screenshot({ clip: { x: 0, y: 0, width: 48, height: 48 } }),
    );
    await expect(page.getByRole('button', { name: 'Remove the picture' })).toBeVisible();
    await press(page, 'Save');
    await expect(page.getByText('Edited by an administrator: Aliases.')).toBeVisible();
    await expect(page.locator('main img')).toHaveJSProperty('naturalWidth', 48);

    await page.goto('/actors?q=Inkhorn');
    await page.getByRole('link', { name: 'Vellum Godwit' }).click();
    await press(page, 'Edit dossier');
    await press(page, 'Revert to sources: Aliases');
    await press(page, 'Remove the picture');
    await press(page, 'Save');
    await expect(title(page)).toHaveText('Vellum Godwit');
    await expect(page.getByText(/Inkhorn Wader|Edited by/)).toHaveCount(0);
    await expect(page.locator('main img')).toHaveCount(0);
  });

  test('is asked before leaving unsaved changes', async ({ page }) => {
    await field(page, 'Origin').fill('Elsewhere');
    const question = page.getByRole('alertdialog');
    await page.getByRole('tab', { name: 'Actors' }).click();
    await question.getByRole('button', { name: 'Cancel' }).click();
    await expect(field(page, 'Origin')).toHaveValue('Elsewhere');
    await page.getByRole('tab', { name: 'Actors' }).click();
    await question.getByRole('button', { name: 'Yes' }).click();
    await expect(page).toHaveURL('/actors');
  });
});
