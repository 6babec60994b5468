import { chooseFromUserMenu, expect, mainMenu } from '../harness';
import { linkIn, scan, testOnEmptyServer as test } from '../harness/accounts';
import { follow, press } from '../harness/controls';
import { mailTo } from '../harness/mail';

const [ADMIN, COLLEAGUE] = ['admin@vendor.example', 'colleague@vendor.example'];
const PASSWORD = 'purple kettle on a hill';

test('staff: a colleague joins with two-factor, and is shut out when disabled', async ({
  page: admin,
  browser,
  server,
  request: script,
  baseURL,
  allowConsoleErrors,
}) => {
  await admin.goto(linkIn(server.output(), 'setup'));
  await admin.getByLabel('Email').fill(ADMIN);
  await admin.getByLabel('Password').fill(PASSWORD);
  await press(admin, 'Create account');
  await press(admin, 'Not now');
  await mainMenu(admin).getByRole('link', { name: 'Administration' }).click();
  await admin
    .getByRole('table', { name: 'Organisations' })
    .getByRole('link', { name: 'Farwatch' })
    .click();
  await press(admin, 'Invite people');
  await admin.getByLabel('E-mail addresses').fill(COLLEAGUE);
  await press(admin, 'Invite 1 person');
  await press(admin, 'Done');

  const colleague = await browser.newPage({ baseURL });
  await colleague.goto(linkIn((await mailTo(server, COLLEAGUE)).text, 'registration'));
  await colleague.getByLabel('Password').fill(PASSWORD);
  await press(colleague, 'Create account');
  await press(colleague, 'Show the QR code');
  await colleague.getByLabel('Authentication code').fill((await scan(colleague)).generate());
  await press(colleague, 'Confirm');
  await press(colleague, 'I have saved them');

  await chooseFromUserMenu(colleague, 'User profile');
  await follow(colleague, 'API tokens');
  await press(colleague, 'New token');
  await colleague.getByRole('textbox', { name: 'Name' }).fill('My script');
  await colleague.getByLabel('Current password').fill(PASSWORD);
  await press(colleague, 'Create token');
  const headers = { authorization: `Bearer ${await colleague.getByText(/^fw_/).innerText()}` };
  await press(colleague, 'Done');
  expect((await script.get('/taxii2/', { headers })).status()).toBe(200);

  await admin.reload();
  await press(admin, `Actions for ${COLLEAGUE}`);
  await admin.getByRole('menuitem', { name: 'Disable' }).click();
  await press(admin, 'Disable');
  await expect(admin.getByRole('row', { name: RegExp(COLLEAGUE) })).toContainText('Disabled');

  expect((await script.get('/taxii2/', { headers })).status()).toBe(401);
  // The browser logs the refusals by which the page learns that its session has ended.
  allowConsoleErrors(/status of 401/);
  await follow(colleague, 'Active sessions');
  await expect(colleague).toHaveURL(/\/login/);
  await colleague.close();
});
