import { ACCOUNTS, expect, test } from '../harness';
import { importFile } from '../harness/command';
import { mailTo } from '../harness/mail';
import { choose } from '../harness/search';

const ESTATE = 'Vendor;Product;Version\r\nLarkspindle;Tracewick;2.14.1\r\n';

const NEW_CVE = {
  cve: {
    id: 'CVE-2099-7001',
    published: new Date().toISOString(),
    lastModified: new Date().toISOString(),
    descriptions: [{ lang: 'en', value: 'A crafted layout runs code in Tracewick.' }],
    configurations: [
      {
        nodes: [
          {
            operator: 'OR',
            cpeMatch: [
              {
                vulnerable: true,
                criteria: 'cpe:2.3:a:larkspindle:tracewick:*:*:*:*:*:*:*:*',
                versionEndExcluding: '2.20.0',
              },
            ],
          },
        ],
      },
    ],
  },
};

test('morning triage: from a product list to an owner, and the alert for a new CVE', async ({
  page,
  server,
  signInAs,
}) => {
  await signInAs('utilityConsumer');
  await page.goto('/cves');
  await page.getByRole('link', { name: 'Our products' }).click();
  await page.getByText('Upload', { exact: true }).click();
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'estate.csv', mimeType: 'text/csv', buffer: Buffer.from(ESTATE) });
  await expect(page.getByText('1 product was added.')).toBeVisible();

  await page.getByRole('link', { name: 'Exposure', exact: true }).click();
  await page.getByRole('button', { name: /Known exploited$/ }).click();
  const exploited = page.getByRole('article', { name: 'CVE-2099-1001' });
  await expect(exploited).toContainText('Tracewick 2.14.1');
  const owner = exploited.getByRole('button', { name: /Owner of CVE-2099-1001/ });
  const saved = page.waitForResponse((reply) =>
    /TriageExposure/.test(reply.request().postData() ?? ''),
  );
  await choose(owner, 'Tess Testcase');
  await saved;
  await page.reload();
  await expect(owner).toHaveText('Tess Testcase');

  const feed = { format: 'NVD_CVE', version: '2.0', vulnerabilities: [NEW_CVE] };
  await importFile(server, 'nvd.json', JSON.stringify(feed));
  const mail = await mailTo(server, ACCOUNTS.utilityConsumer, /CVE-2099-7001/);
  expect(mail.text).toContain("Matches your organisation's product list.");

  await page.reload();
  await page.getByRole('button', { name: /^Alerts: \d+ unread/ }).click();
  await page
    .getByRole('dialog')
    .getByRole('link', { name: /CVE-2099-7001/ })
    .click();
  await expect(page.getByRole('region', { name: 'Does this affect us?' })).toContainText(
    /Affected.*Tracewick 2\.14\.1|Tracewick 2\.14\.1.*Affected/,
  );
});
