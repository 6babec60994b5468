import type { Page, Route } from '@playwright/test';
import { expect, expectAccessible, test, toasts } from './harness';
import { leavePortal } from './harness/network';
import { downloadedText, openReport, reportIdOf } from './harness/reports';

const FLASH = 'Tallow Godwit is exploiting Wick4Shell against payment gateways';
const INCIDENT = 'Incident findings: the Quillfeather card gateway';
const WITHHELD =
  'You are unable to view the selected report as they are not included in your subscription.';

const panel = (page: Page, name: string | RegExp) => page.getByRole('region', { name });

test('a report leads to its actor, its CVEs, its tags and the reports around it', async ({
  page,
  signInAs,
}) => {
  await signInAs('CNTNT');
  const logged = page.waitForResponse('**/api/ioc/event/view');
  const id = await openReport(page, FLASH);
  expect((await logged).status()).toBe(204);
  expect((await logged).request().postDataJSON()).toEqual({
    category: 'report',
    value: id,
    link: `/document/${id}`,
  });
  await expect(page.getByRole('tab', { selected: true })).toContainText('Tallow Godwit is exp');
  await expect(panel(page, 'Related reports')).toContainText('In common: Tallow Godwit');
  await expect(page.getByRole('button', { name: /^(Delete|Favourite)$/ })).toHaveCount(0);
  await expectAccessible(page);

  const text = page.getByRole('article').first();
  await expect(text.getByRole('link', { name: 'Tallow Godwit', exact: true })).toHaveAttribute(
    'href',
    /^\/actor\//,
  );
  await text.getByRole('link', { name: 'CVE-2099-1002' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toContainText('CVE-2099-1002');
  await page.goBack();

  await panel(page, 'Referenced reports')
    .getByRole('link', { name: /^Candlestub/ })
    .click();
  await expect(page.getByRole('heading', { level: 1 })).toContainText('Candlestub');
  await page.goBack();

  for (const [tag, filter] of [
    ['Tallow Godwit', 'actor'],
    ['T1505.003 Web Shell', 'technique'],
  ]) {
    await panel(page, 'Details').getByRole('link', { name: tag }).click();
    await expect(page).toHaveURL(new RegExp(`/documents\\?filter=${filter}:`));
    await expect(page.getByRole('tabpanel').getByRole('link', { name: FLASH })).toBeVisible();
    await page.goBack();
  }
});

test('a chosen section, not the address’s, stays in view while the panels fill', async ({
  page,
  signInAs,
}) => {
  await signInAs('CNTNT');
  await page.setViewportSize({ width: 390, height: 800 });
  const heldIndicators = new Promise<Route>((hold) => {
    void page.route('**/api/graphql*', (route) =>
      route.request().postData()?.includes('ReportIocs') ? hold(route) : route.fallback(),
    );
  });
  await page.goto(`/document/${await reportIdOf(page, FLASH)}#indicators`);
  const heading = page.getByRole('heading', { name: 'Related reports' });
  await page.getByRole('button', { name: 'Contents' }).click();
  await page.getByRole('menuitem', { name: 'Related reports' }).click();
  await expect(heading).toBeInViewport();

  await (await heldIndicators).continue();
  await expect(page.locator('#indicators').getByRole('table')).toBeVisible();
  await expect(heading).toBeInViewport();
});

test('a section that is chosen before the panels are built is shown once they are', async ({
  page,
  signInAs,
}) => {
  await signInAs('CNTNT');
  await page.setViewportSize({ width: 390, height: 800 });
  // React builds them in a later task, which it asks for with a message.
  await page.addInitScript(() => {
    const { postMessage } = MessagePort.prototype;
    MessagePort.prototype.postMessage = function (message) {
      if (document.querySelector('body:not([data-released]) article h1'))
        setTimeout(() => this.postMessage(message), 50);
      else postMessage.call(this, message);
    };
  });
  await page.goto(`/document/${await reportIdOf(page, FLASH)}`);
  await page.getByRole('button', { name: 'Contents' }).click();
  await page.getByRole('menuitem', { name: 'Related reports' }).click();
  await page.evaluate(() => (document.body.dataset.released = ''));
  await expect(page.getByRole('heading', { name: 'Related reports' })).toBeInViewport();
});

test('the contents lead to a section, whose address can be reloaded', async ({
  page,
  signInAs,
}) => {
  await signInAs('CNTNT');
  await openReport(page, FLASH);
  const entry = page
    .getByRole('navigation', { name: 'Contents' })
    .getByRole('link', { name: 'Indicators', exact: true });
  const heading = page.getByRole('heading', { name: 'Indicators', exact: true });
  await expect(heading).not.toBeInViewport();
  await entry.click();
  await expect(heading).toBeInViewport();
  await expect(entry).toHaveAttribute('aria-current', 'location');
  await page.reload();
  await expect(heading).toBeInViewport();

  await page.setViewportSize({ width: 390, height: 800 });
  await page.getByRole('button', { name: 'Contents' }).click();
  await page.getByRole('menuitem', { name: 'Related reports' }).click();
  await expect(page.getByRole('heading', { name: 'Related reports' })).toBeInViewport();
  expect(
    await page.getByRole('tabpanel').evaluate((one) => one.scrollWidth - one.clientWidth),
  ).toBe(0);
});

test('indicators are copied and downloaded, and so is the original', async ({
  page,
  context,
  signInAs,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await signInAs('utilityConsumer');
  await openReport(page, FLASH);
  await page.getByRole('button', { name: 'Copy all' }).click();
  await page.getByRole('menuitem', { name: 'Copy 6 defanged values' }).click();
  await expect
    .poll(async () => (await page.evaluate(() => navigator.clipboard.readText())).split('\n'))
    .toContain('wick-updates[.]example');

  expect(await downloadedText(page, 'Download CSV')).toEqual({
    name: 'TF-2099-014 IOCs.csv',
    text: expect.stringContaining('domain,wick-updates.example,'),
  });
  expect(await downloadedText(page, 'Original file')).toEqual({
    name: 'TF-2099-014.md',
    text: expect.stringContaining('## What we see'),
  });
});

test('a reader’s rating and feedback are kept, and reach the global admin', async ({
  page,
  signInAs,
}) => {
  await signInAs('hospitalConsumer');
  const id = await openReport(page, FLASH);
  await expect(page.getByText('has moved from scanning').first().getByRole('link')).toHaveCount(0);
  await page.locator('label', { has: page.getByRole('radio', { name: '4 stars' }) }).click();
  await page.getByLabel('Feedback').fill('More on <b>detection</b>, please.');
  await page.getByRole('button', { name: 'Send feedback' }).click();
  await expect(page.getByText('Your feedback was sent.')).toBeVisible();
  await page.reload();
  await expect(page.getByRole('radio', { name: '4 stars' })).toBeChecked();
  await expect(page.getByLabel('Feedback')).toHaveValue('More on <b>detection</b>, please.');
  await expect(panel(page, "Readers' ratings")).toHaveCount(0);

  await leavePortal(page);
  await signInAs('GLBADM');
  await page.goto(`/document/${id}`);
  await expect(panel(page, "Readers' ratings")).toContainText('More on <b>detection</b>, please.');
  await expect(page.getByRole('radio', { checked: true })).toHaveCount(0);
});

test('a favourite is the same on the row, on the page and in the search', async ({
  page,
  signInAs,
}) => {
  await signInAs('ORGADM');
  await page.goto('/my-reports/documents');
  const stars = page.getByRole('button', { name: /^Favourite/ });
  const stored = page.waitForResponse((reply) =>
    /UpdateFavourite/.test(reply.request().postData() ?? ''),
  );
  await page.getByRole('button', { name: `Favourite: ${INCIDENT}` }).click();
  await page.getByRole('link', { name: INCIDENT }).click();
  await expect(panel(page, 'Details')).toContainText('Olive Example');
  await expect(stars).toHaveAttribute('aria-pressed', 'true');

  await stored;
  await page.goto('/my-reports/documents?q=favourite:true');
  await page.getByRole('button', { name: `Favourite: ${INCIDENT}`, pressed: true }).click();
  await expect(page.getByText('No results were found for your search')).toBeVisible();
});

test('a report outside the subscription, or of another customer, is withheld', async ({
  page,
  signInAs,
}) => {
  await signInAs('CNTNT');
  const paths = [
    `/document/${await reportIdOf(page, 'Cinder Godwit rehearses a blackout')}`,
    `/my-reports/document/${await reportIdOf(page, INCIDENT)}`,
    '/document/nothing',
  ];
  await signInAs('hospitalConsumer');
  for (const path of paths) {
    await page.goto(path);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(WITHHELD);
    await expect(toasts(page)).toContainText(WITHHELD);
  }
});

test('a view that cannot be logged does not trouble the reader', async ({
  page,
  signInAs,
  allowConsoleErrors,
}) => {
  allowConsoleErrors(/event\/view/, /could not be logged/);
  await signInAs('CNTNT');
  await page.route('**/api/ioc/event/view', (route) => route.fulfill({ status: 500 }));
  const logged = page.waitForEvent('console', (message) =>
    /could not be logged/.test(message.text()),
  );
  await openReport(page, FLASH);
  await logged;
  await expect(page.getByText('temporarily unavailable')).toHaveCount(0);
});
