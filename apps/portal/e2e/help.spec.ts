import { chooseFromUserMenu, expect, expectAccessible, test } from './harness';

test('an example in the help runs when it is clicked', async ({ page, signInAs }) => {
  await signInAs('CNTNT');
  await page.goto('/help');
  await page.getByRole('navigation', { name: 'Help topics' }).getByText('CVEs').click();
  const example = page.getByRole('link', { name: 'kev:true AND cvss_score:>=9' });
  await expect(example).toBeVisible();
  await expect(example).toHaveCSS('text-decoration-line', 'none');
  await expect(page.getByText('English only')).toBeHidden();
  await expectAccessible(page);
  await example.click();
  await expect(page.getByRole('link', { name: 'CVE-2099-1001' }).first()).toBeVisible();

  await page.goto('/help/ai_search');
  await page.getByRole('link', { name: 'What tools does Tallow Godwit use?' }).click();
  await expect(page.getByLabel('Your question')).toHaveValue('What tools does Tallow Godwit use?');
});

test('account management reads the help', async ({ page, signInAs }) => {
  await signInAs('ORGACCTMNGMT');
  await page.goto('/administration');
  await chooseFromUserMenu(page, 'Help');
  await page.getByRole('article').getByRole('link', { name: 'Administration' }).click();
  await expect(page.getByRole('heading', { name: 'Inviting' })).toBeVisible();
});

test.describe('in Hebrew', () => {
  test.use({ locale: 'he-IL' });

  test('a page says that it is English, and reads from the left', async ({ page, signInAs }) => {
    await signInAs('CNTNT');
    await page.goto('/help/federated_search');
    await expect(page.locator('article [lang="en"][dir="ltr"]')).toContainText('Examples');
    await expect(page.locator('[data-page]').getByRole('status')).toBeVisible();
    await expect(page.getByRole('article')).toHaveCSS('direction', 'rtl');
  });
});
