import { expect, test } from './harness';
import { button, field } from './harness/controls';

const OFFLINE = 'You are offline. Check your connection, and try again.';

test.beforeEach(({ allowConsoleErrors }) =>
  allowConsoleErrors(/ERR_INTERNET_DISCONNECTED|ERR_FAILED|dynamically imported module/),
);

test('a request written offline is kept, and is sent once when the network is back', async ({
  page,
  context,
  signInAs,
}) => {
  await signInAs('CNTNT');
  await page.goto('/sighting-clarification');
  await field(page, 'Subject').fill('Written in a tunnel');
  await context.setOffline(true);
  await field(page, 'Description').fill('Is this us?');
  await field(page, 'Sighting ID').fill('S-1');
  await button(page, 'Send request').click();
  await expect(page.getByRole('alert').filter({ hasText: 'Sending failed' })).toContainText(
    OFFLINE,
  );
  await expect(field(page, 'Description')).toHaveValue('Is this us?');

  await context.setOffline(false);
  await button(page, 'Send request').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Written in a tunnel');
  const data = { query: '{ serviceRequests { edges { node { subject } } } }' };
  const listed = await (await page.request.post('/api/graphql', { data })).text();
  expect(listed.match(/in a tunnel/g)).toHaveLength(1);
});

test('a report outlasts going offline and a lost reply, and is published once', async ({
  page,
  context,
  signInAs,
}) => {
  await signInAs('GLBADM');
  await page.goto('/publishing/new');
  await page.locator('input[type=file]').setInputFiles({
    name: 'tern.md',
    mimeType: 'text/markdown',
    buffer: Buffer.from(
      '# Tern gateway intrusions\n\nTLP:AMBER\n\nThe intruders reach each gateway by night.',
    ),
  });
  await expect(page.getByLabel('Title')).toHaveValue('Tern gateway intrusions');
  await page.getByRole('combobox', { name: 'Subscriptions' }).fill('infra');
  await page.getByRole('option').click();
  await page.keyboard.press('Escape');
  await button(page, 'Publish').click();
  const confirm = page.getByRole('dialog').getByRole('button', { name: 'Publish' });
  await expect(page.getByRole('dialog')).toContainText('Tidewrack');

  await context.setOffline(true);
  await confirm.click();
  await expect(page.getByRole('alert').filter({ hasText: OFFLINE })).toBeVisible();

  await context.setOffline(false);
  await page.route(
    '**/api/ingestion',
    async (route) => {
      await route.fetch();
      await route.abort();
    },
    { times: 1 },
  );
  await button(page, 'Publish').click();
  await confirm.click();
  await expect(page.getByRole('alert').filter({ hasText: 'unavailable' })).toBeVisible();
  await button(page, 'Publish').click();
  await confirm.click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Tern gateway intrusions');
  const listed = await page.request.get('/api/ingestion?term=Tern+gateway');
  expect(await listed.json()).toMatchObject({ counts: { published: 1, draft: 0 } });
});

test('code that cannot be fetched costs neither the form nor the portal', async ({
  page,
  context,
  signInAs,
}) => {
  await signInAs('GLBADM');
  await page.goto('/publishing/new');
  await page.getByLabel('Title').fill('Half written');
  await context.setOffline(true);
  await page
    .getByRole('banner')
    .getByRole('button', { name: /alerts/i })
    .click();
  await expect(page.getByRole('dialog')).toContainText(OFFLINE);
  await page.keyboard.press('Escape');
  await expect(page.getByLabel('Title')).toHaveValue('Half written');

  await page.getByLabel('Title').clear();
  await page.getByRole('navigation').getByRole('link', { name: 'Dashboard' }).click();
  await expect(page.getByRole('main')).toContainText(OFFLINE);
  await expect(button(page, 'Retry')).toBeHidden();
  await context.setOffline(false);
  await button(page, 'Retry').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Dashboard');
});
