import { expect, test } from './harness';
import { searchFor } from './harness/search';

test('a newcomer signs in, searches, and opens a report, an actor and a CVE', async ({
  page,
  allowConsoleErrors,
}) => {
  allowConsoleErrors(/401/);
  await page.goto('/');
  await page.getByRole('button', { name: /Quinn Standin/ }).click();
  await expect(page.getByRole('button', { name: /^User menu/ })).toBeVisible();

  for (const term of ['log4j', 'Fancy Bear']) {
    await searchFor(page, term);
    await expect(page.getByRole('main')).toContainText(`results for “${term}”`);
    for (const section of ['Reports', 'Actors', 'CVEs']) {
      const results = page.getByRole('region', { name: section, exact: true });
      const link = results.getByRole('article').first().getByRole('link').first();
      const title = await link.innerText();
      await link.click();
      await expect(page.getByRole('heading', { level: 1 })).toContainText(title);
      await page.goBack();
    }
  }

  await searchFor(page, '203.0.113[.]42');
  const iocs = page.getByRole('region', { name: 'IOCs', exact: true });
  await iocs
    .getByRole('link', { name: /is exploiting Wick4Shell/ })
    .first()
    .click();
  await expect(page.getByRole('heading', { level: 1 })).toContainText('is exploiting Wick4Shell');
});
