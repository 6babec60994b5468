import { expect, expectAccessible, test, toasts } from './harness';

test('a CVE shows its scores and sources, and leads to its reports and its vendor’s CVEs', async ({
  page,
  signInAs,
}) => {
  await signInAs('CNTNT');
  await page.goto('/cve/cve-2099-1001');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('CVE-2099-1001 · Wick4Shell');
  await expect(page.getByRole('tab', { selected: true })).toContainText('CVE-2099-1001');
  await expect(page.getByRole('region', { name: 'Exploitation' })).toContainText('Known exploited');
  await expect(page.getByRole('region', { name: 'Related actors' })).toContainText('Tallow Godwit');
  await expect(page.getByText('not endorsed or certified by the NVD')).toBeVisible();
  await expectAccessible(page);

  const vector = page.getByText(/^CVSS:3\.1\/AV:N/).first();
  await expect(vector).toBeVisible();
  await page.getByRole('button', { name: 'Metrics' }).click();
  await expect(vector).toBeHidden();

  await page.getByRole('link', { name: /^Incident findings/ }).click();
  await expect(page).toHaveURL(/\/my-reports\/document\//);
  await page.goBack();
  await page.locator('a[href^="/cves?filter=vendor:"]').first().click();
  await expect(page).toHaveURL(/\/cves\?filter=vendor:/);
  await expect(
    page.getByRole('tabpanel').getByRole('link', { name: 'CVE-2099-1001' }),
  ).toBeVisible();
});

test('a vendor or product joins the search that the CVEs tab holds', async ({ page, signInAs }) => {
  const openCve = async () => {
    await page.getByRole('tabpanel').getByRole('link', { name: 'CVE-2099-1001' }).click();
    await expect(page.getByRole('heading', { level: 1 })).toContainText('CVE-2099-1001');
  };
  const follow = async (key: string) => {
    await page.locator(`header dl a[href*="filter=${key}:"]`).first().click();
    await expect(page).toHaveURL(/\/cves\?.*Wick4Shell/);
    return new URL(page.url()).searchParams.getAll('filter').map((one) => one.split(':')[0]);
  };
  await signInAs('CNTNT');
  await page.goto('/cves?q=Wick4Shell');
  await openCve();
  expect(await follow('vendor')).toEqual(['vendor']);
  await openCve();
  expect(await follow('product')).toEqual(['vendor', 'product']);
  await openCve();
  expect(await follow('vendor')).toEqual(['vendor', 'product']);
});

test('another customer does not see the private report on it', async ({ page, signInAs }) => {
  await signInAs('utilityConsumer');
  await page.goto('/cve/CVE-2099-1001');
  const reports = page.getByRole('region', { name: 'Related reports' });
  await expect(reports).toContainText('Wick4Shell');
  await expect(reports).not.toContainText(/Quillfeather|Show \d+ more/);
});

test('an unknown or malformed id finds no CVE', async ({ page, signInAs }) => {
  await signInAs('CNTRBR');
  for (const id of ['CVE-2099-999999', 'not%20an%20id']) {
    await page.goto(`/cve/${id}`);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('No matching CVE found');
  }
});

test('a customer without CVEs is told so', async ({ page, signInAs }) => {
  await signInAs('hospitalConsumer');
  await page.goto('/cve/CVE-2099-1001');
  await expect(toasts(page)).toContainText(
    'selected cves as they are not included in your subscription.',
  );
  await expect(page).toHaveURL('/documents');
});
