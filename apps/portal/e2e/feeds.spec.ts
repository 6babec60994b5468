import { expect, expectAccessible, mainMenu, test } from './harness';

test('a customer connects a tool with a token that is shown once, then revokes it', async ({
  page,
  playwright,
  signInAs,
}) => {
  await signInAs('CNTRBR');
  await page.goto('/');
  await mainMenu(page).getByRole('link', { name: 'Signatures' }).click();
  const feedUrl = await page.getByText(/^http\S+\/api\/feeds\/misp$/).innerText();
  await page.getByRole('radio', { name: 'TAXII 2.1' }).click();
  const discoveryUrl = await page.getByText(/^http\S+\/taxii2\/$/).innerText();

  await page.getByRole('button', { name: 'New token' }).click();
  await page.getByRole('textbox', { name: 'Name' }).fill('Perimeter firewall');
  await page.getByRole('button', { name: 'Create token' }).click();
  const secret = await page.getByText(/^fw_/).innerText();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Done' }).click();
  await expect(page.getByText(secret)).toHaveCount(0);

  const tool = await playwright.request.newContext({
    httpCredentials: { username: 'tool', password: secret },
  });
  const headers = { authorization: `Bearer ${secret}` };
  const manifest = (await (
    await tool.get(`${feedUrl}/manifest.json`, { headers })
  ).json()) as object;
  expect(Object.values(manifest)).toContainEqual(expect.objectContaining({ analysis: '2' }));
  expect(await (await tool.get(discoveryUrl)).json()).toMatchObject({
    api_roots: [`${discoveryUrl}intel/`],
  });

  await page.reload();
  const row = page.getByRole('row', { name: /Perimeter firewall/ });
  await expect(row).toContainText('Feeds only');
  await expect(row).not.toContainText('Not yet');
  await page.getByRole('radio', { name: 'Block lists' }).click();
  const download = page.waitForEvent('download');
  await page.getByRole('link', { name: 'Download' }).click();
  expect((await download).suggestedFilename()).toBe('ipv4.txt');
  await expectAccessible(page);

  // On a phone the table scrolls sideways, and its buttons stay in view.
  await page.setViewportSize({ width: 360, height: 740 });
  await row.getByRole('cell').first().scrollIntoViewIfNeeded();
  await expect(row.getByRole('cell').first()).toBeInViewport();
  await expect(row.getByRole('button', { name: 'Revoke' })).toBeInViewport({ ratio: 0.9 });
  await row.getByRole('button', { name: 'Revoke' }).click();
  await page.getByRole('alertdialog').getByRole('button', { name: 'Revoke' }).click();
  await expect(row).toHaveCount(0);
  expect((await tool.get(discoveryUrl, { headers })).status()).toBe(401);
  await tool.dispose();
});
