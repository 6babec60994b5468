import { ACCOUNTS, expect, expectAccessible, test, watchRequests } from './harness';
import { choose, countOf, expectCount, tick } from './harness/search';

test('narrows the CVE list by score, by report and by field', async ({ page, signInAs }) => {
  await signInAs('CNTNT');
  await page.goto('/cves');
  await page.getByRole('textbox', { name: 'Start CVSS Score' }).fill('9');
  await page.keyboard.press('Enter');
  await expect(page.getByText('CVSS Score: 9.0 to 10.0')).toBeVisible();

  await page.getByRole('button', { name: 'Vendors, products and reports' }).click();
  const reports = page.getByRole('group', { name: 'Reports', exact: true });
  await reports.getByRole('textbox').fill('incident find');
  await expect(reports.getByRole('checkbox')).toHaveCount(1);
  const promised = await countOf(reports.getByRole('checkbox'));
  await tick(reports.getByRole('checkbox'));
  await expectCount(page, promised);
  await expectAccessible(page);
  await page.reload();
  await expect(page.getByText(/^Published in report: Incident findings/)).toBeVisible();

  await page.getByRole('button', { name: 'Clear filters' }).click();
  await choose(page.getByRole('button', { name: 'Field to search' }), 'Nickname');
  await page.getByRole('textbox', { name: 'Text to find in CVEs' }).fill('wick4shell');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL('/cves?q=nickname:wick4shell');
  await expectCount(page, 1);
});

test("an admin's nickname reaches an open page within a minute, and disturbs nothing", async ({
  page,
  browser,
  baseURL,
  signInAs,
}) => {
  await signInAs('CNTNT');
  await page.clock.install();
  await page.goto('/cve/CVE-2099-1002');
  const card = page.getByRole('button', { name: /^Configuration 1/ });
  await card.click();
  await expect(page.getByRole('button', { name: 'Edit nicknames' })).toHaveCount(0);

  const admin = await browser.newPage({ baseURL });
  await admin.request.post('/api/auth/sample', { data: { email: ACCOUNTS.GLBADM } });
  await admin.goto('/cve/CVE-2099-1002');
  await admin.getByRole('button', { name: 'Edit nicknames' }).click();
  await admin.getByRole('textbox', { name: 'Nicknames' }).fill('Moth Door');
  await admin.getByRole('button', { name: 'Save' }).click();
  await expect(admin.getByRole('heading', { level: 1 })).toContainText('Moth Door');
  await admin.close();

  const refresh = page.waitForRequest((request) => /query Cve\(/.test(request.postData() ?? ''));
  await page.clock.fastForward(60_000);
  expect((await refresh).headers()['x-farwatch-background']).toBe('1');
  await expect(page.getByRole('heading', { level: 1 })).toContainText('Moth Door');
  await expect(card).toBeFocused();
  await expect(card).toHaveAttribute('aria-expanded', 'false');
});

test('a refresh after the session has ended reloads, and leads to sign-in', async ({
  page,
  context,
  signInAs,
  allowConsoleErrors,
}) => {
  allowConsoleErrors(/401/);
  await signInAs('CNTNT');
  await page.clock.install();
  const quiet = watchRequests(page);
  await page.goto('/cve/CVE-2099-1001');
  await expect(page.getByRole('heading', { level: 1 })).toContainText('Wick4Shell');
  await quiet();
  await context.clearCookies();
  const reloaded = page.waitForEvent('load');
  await page.clock.fastForward(60_000);
  await reloaded;
  await expect(page).toHaveURL(/\/login\?.*CVE-2099-1001/);
});
