import { extractText } from 'unpdf';
import { expect, test, toasts } from './harness';
import { importFile } from './harness/command';
import { leavePortal } from './harness/network';
import { openReport } from './harness/reports';

const HOSTILE = `# A booby-trapped report

![The chart](https://pixel.example/chart.png)

<script>document.title = 'ran'; fetch('https://pixel.example/script')</script>

<img src="https://pixel.example/raw.png" onerror="document.title = 'ran'"> <iframe src="https://pixel.example/frame"></iframe>

\\<script>document.title = 'ran'\\</script>

The loader calls hxxps://panel[.]example/gate, as [its panel](https://panel.example/login) shows.
See [the advisory](https://vendor.example/advisory), and never [this](javascript:alert(1)).
`;

test('a report with remote images and scripts makes no outside request', async ({
  page,
  context,
  server,
  signInAs,
}) => {
  await importFile(server, 'hostile.md', HOSTILE);
  const outside: string[] = [];
  await context.route(
    (url) => url.origin !== server.url,
    (route) => {
      outside.push(route.request().url());
      return route.abort();
    },
  );
  await signInAs('CNTNT');
  await openReport(page, 'A booby-trapped report');
  await page.waitForLoadState('networkidle');

  const text = page.getByRole('article').first();
  await expect(text).toContainText("<script>document.title = 'ran'</script>");
  await expect(text).toContainText('its panel (hxxps://panel[.]example/login)');
  await expect(text.locator('img, script, iframe')).toHaveCount(0);
  await expect(text.locator('a[href*=":"]')).toHaveText(['the advisory']);
  await expect(page).toHaveTitle(/booby-trapped/);
  expect(outside).toEqual([]);
});

test('every printed page has the TLP, and none has the portal’s controls', async ({
  page,
  signInAs,
  server,
}) => {
  const body = Array.from({ length: 90 }, (_, index) => `Finding ${index} is told in a paragraph.`);
  const hosts = Array.from({ length: 60 }, (_, index) => `host${index}[.]example`);
  await importFile(
    server,
    'long.md',
    ['---\ntlp: amber\n---', '# A long report', ...body, `It calls ${hosts.join(', ')}.`].join(
      '\n\n',
    ),
  );
  await signInAs('utilityConsumer');
  await openReport(page, 'A long report');
  await expect(page.getByRole('button', { name: 'Copy all' })).toBeEnabled();

  const { text: pages } = await extractText(new Uint8Array(await page.pdf()));
  expect(pages.length).toBeGreaterThan(2);
  for (const printed of pages) expect(printed).toContain('TLP:AMBER');
  const whole = pages.join('\n');
  for (const paragraph of body) expect(whole).toContain(paragraph);
  expect(whole.match(/Domain\s+host\d+\[\.\]example/g)).toHaveLength(hosts.length);
  expect(whole).not.toMatch(/Dashboard|Sightings|Copy all|Original file|How useful|Contents/);
});

test('an admin deletes a report after confirming; its tab closes and the list loses it', async ({
  page,
  signInAs,
  server,
}) => {
  await importFile(server, 'mistake.md', '# A mistaken report\n\nIt was published too soon.');
  await signInAs('CNTRBR');
  await openReport(page, 'A mistaken report');
  await expect(page.getByRole('button', { name: 'Delete' })).toHaveCount(0);

  await leavePortal(page);
  await signInAs('GLBADM');
  await page.goto('/documents?q=title:mistaken');
  await page.getByRole('link', { name: 'A mistaken report' }).click();
  for (const answer of ['Cancel', 'Delete']) {
    await page.getByRole('button', { name: 'Delete' }).click();
    await page.getByRole('alertdialog').getByRole('button', { name: answer }).click();
  }
  await expect(toasts(page)).toHaveText(/^The report was deleted\.$/);
  await expect(page.getByText('No results were found for your search')).toBeVisible();
  await expect(page.getByRole('tab', { name: /mistaken/ })).toHaveCount(0);
});

const EVENT = JSON.stringify({
  Event: {
    uuid: '5f0c1e52-0000-4000-8000-000000000001',
    info: 'An event from a partner',
    date: '2099-01-01',
    timestamp: '4070908800',
    Tag: [{ name: 'misp-galaxy:threat-actor="Nameless Newt"' }],
    Attribute: [
      { type: 'domain', category: 'Network activity', value: 'newt.example', to_ids: true },
    ],
  },
});

test('a MISP event’s indicators need the feed, and its unknown actor leads to the actors', async ({
  page,
  signInAs,
  server,
}) => {
  await importFile(server, 'event.json', EVENT);
  const indicators = page.getByRole('region', { name: /^Indicators of compromise/ });
  await signInAs('hospitalConsumer');
  await openReport(page, 'An event from a partner');
  await expect(indicators).toContainText(
    "You don't have enough permission to view this IOC event.",
  );

  await leavePortal(page);
  await signInAs('CNTNT');
  await openReport(page, 'An event from a partner');
  await expect(indicators).toContainText('newt[.]example');
  await page.getByRole('link', { name: 'Nameless Newt' }).click();
  await expect(page).toHaveURL('/actors');
});
