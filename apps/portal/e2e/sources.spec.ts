import { expect, expectAccessible, mainMenu, test } from './harness';

const RUN = { timeout: 60_000 };

test('an admin runs a source, reads why it failed, and uploads a file', async ({
  page,
  signInAs,
  server,
}) => {
  await signInAs('GLBADM');
  await page.goto('/');
  await mainMenu(page).getByRole('link', { name: 'Administration' }).click();
  await page.getByRole('link', { name: 'Sources' }).click();
  await expect(page.getByText('not endorsed or certified by the NVD')).toBeVisible();
  await expect(page.getByText('Never run')).toHaveCount(5);

  const nvd = page.getByRole('group', { name: 'NVD' });
  await expect(nvd).toContainText(server.sourceMockUrl);
  await nvd.getByRole('button', { name: 'Run now' }).click();
  await expect(nvd.getByRole('alert')).toContainText('HTTP 404: Invalid apiKey', RUN);

  const epss = page.getByRole('group', { name: 'EPSS' });
  const scores =
    '#model_version:v1,score_date:2026-01-01T00:00:00Z\ncve,epss,percentile\nCVE-2099-7001,0.5,0.9\nCVE-2099-7002,high,0.9\n';
  await epss
    .locator('input[type=file]')
    .setInputFiles({ name: 'scores.csv', mimeType: 'text/csv', buffer: Buffer.from(scores) });
  await expect(epss).toContainText('1 added', RUN);
  await epss.getByRole('button', { name: '1 rejected record' }).click();
  await expect(epss.getByRole('listitem')).toContainText('scores.csv, line 4');
  await expect(epss.getByRole('status')).toHaveText('Some rejected', RUN);
  await expectAccessible(page);
});

test('an admin adds a MISP feed, fetches it and removes it', async ({ page, signInAs, server }) => {
  await signInAs('GLBADM');
  await page.goto('/administration/sources');
  await page.getByRole('button', { name: 'Add feed' }).click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Name').fill('Harbour ISAC');
  await dialog.getByLabel('Address').fill(`${server.sourceMockUrl}/feed/`);
  await dialog.getByLabel('Token (optional)').fill('feed-secret');
  await dialog.getByRole('button', { name: 'Add feed' }).click();

  const feed = page.getByRole('group', { name: 'Harbour ISAC' });
  await feed.getByRole('button', { name: 'Run now' }).click();
  await expect(feed.getByRole('status')).toHaveText('Succeeded', RUN);
  await feed.getByRole('switch').press('Space');
  await expect(feed).toContainText(/Next \d{4}-/);

  await feed.getByRole('button', { name: 'Edit Harbour ISAC' }).click();
  await dialog.getByRole('button', { name: 'Remove feed' }).click();
  await page.getByRole('alertdialog').getByRole('button', { name: 'Remove feed' }).click();
  await expect(page.getByText('No MISP feeds yet')).toBeVisible();
  const query = '{ reports(searchTerm: "lantern.example") { content { title } } }';
  const reply = await page.request.post('/api/graphql', { data: { query } });
  expect(await reply.text()).toContain('Lantern lures at the harbour');
});

test("an organisation's admin is led away from Sources", async ({ page, signInAs }) => {
  await signInAs('ORGADM');
  await page.goto('/administration/sources');
  await expect(page).toHaveURL('/administration');
});
