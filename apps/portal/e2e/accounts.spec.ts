import {
  chooseFromUserMenu,
  expect,
  expectAccessible,
  mainMenu,
  toasts,
  watchRequests,
} from './harness';
import { linkIn, scan, signIn, testOnEmptyServer as test } from './harness/accounts';
import { follow, press } from './harness/controls';
import { mailTo } from './harness/mail';

const [ADMIN, ANALYST] = ['admin@vendor.example', 'analyst@customer.example'];
const [PASSWORD, NEW_PASSWORD] = ['purple kettle on a hill', 'a heron on the breakwater'];

test.beforeEach(({ allowConsoleErrors }) => allowConsoleErrors(/status of 40[013]/));

test('the first admin is made by link, and looks after their account', async ({
  page,
  server,
  request,
}) => {
  const link = linkIn(server.output(), 'setup');
  await page.goto(link);
  await page.getByLabel('First name').fill('Ada');
  await page.getByLabel('Email').fill(ADMIN);
  await page.getByLabel('Password').fill('password1234');
  await press(page, 'Create account');
  await expect(page.getByLabel('Password')).toHaveAccessibleDescription(/too common/);
  await expect(page.getByLabel('Password')).toBeFocused();
  await expectAccessible(page);
  await page.getByLabel('Password').fill(PASSWORD);
  await press(page, 'Create account');
  await press(page, 'Not now');

  await chooseFromUserMenu(page, 'User profile');
  await page.getByLabel('Surname').fill('<b>Sample</b>');
  await press(page, 'Save');
  await expect(page.getByRole('banner')).toContainText('Ada <b>Sample</b>');
  await expectAccessible(page);

  await follow(page, 'Password');
  await page.getByLabel('Current password').fill(PASSWORD);
  await page.getByLabel('New password').fill(NEW_PASSWORD);
  await expectAccessible(page);
  await press(page, 'Change password');
  await expect(toasts(page)).toContainText('Your password is changed');
  await expect(page.getByLabel('New password')).toBeEmpty();

  const data = { email: ADMIN, password: NEW_PASSWORD };
  await expect(await request.post('/api/auth/login', { data })).toBeOK();
  await follow(page, 'Active sessions');
  const sessions = page.getByRole('region', { name: 'Active sessions' }).getByRole('listitem');
  await expect(sessions).toHaveCount(2);
  await expectAccessible(page);
  await sessions.last().getByRole('button').click();
  await page.getByLabel('Current password').fill(NEW_PASSWORD);
  await page.keyboard.press('Enter');
  await expect(sessions).toHaveCount(1);
  expect((await request.get('/api/user/detail')).status()).toBe(401);

  await follow(page, 'Language');
  await press(page, 'Save');
  await expect(toasts(page)).toContainText('Your language is saved');
  expect((await (await page.request.get('/api/user/detail')).json()).language).toBe('en-US');

  await chooseFromUserMenu(page, 'Logout');
  await follow(page, 'Forgot your password?');
  await expect(page.getByRole('heading')).toHaveText('Reset your password');
  await page.getByLabel('Email').fill(ADMIN);
  await press(page, 'Send the link');
  await expect(page.getByText(/a link is on its way/)).toBeVisible();
  await expectAccessible(page);
  await page.goto(linkIn((await mailTo(server, ADMIN, /^Reset/)).text, 'reset'));
  await page.getByLabel('New password').fill(PASSWORD);
  await press(page, 'Save the password');
  await expect(page.getByText(/Your password is reset/)).toBeVisible();
  await signIn(page, ADMIN, PASSWORD);
  await expect(mainMenu(page)).toBeVisible();

  await page.goto(link);
  await expect(page.getByRole('heading')).toHaveText('This link no longer works');
  await expectAccessible(page);
  expect(server.output()).not.toMatch(/kettle|heron|token=/);
});

test('an invited user registers, is made to enrol, and signs in with codes', async ({
  page,
  server,
  request,
}) => {
  async function asAdmin(path: string, data: object) {
    const reply = await request.post(`/api/${path}`, { data });
    await expect(reply).toBeOK();
    return reply;
  }
  const token = linkIn(server.output(), 'setup').split('/').pop();
  await asAdmin('setup', { token, email: ADMIN, password: PASSWORD, firstName: '', surname: '' });
  const customer = { name: 'Customer', allowedDomains: ['customer.example'] };
  const { organisationId } = await (await asAdmin('organisation/create', customer)).json();
  await asAdmin('user/invitation', { organisationId, text: ANALYST });

  const quiet = watchRequests(page);
  await page.goto(linkIn((await mailTo(server, ANALYST)).text, 'registration'));
  await expect(page.getByText(`You are joining Customer as ${ANALYST}.`)).toBeVisible();
  await page.getByLabel('Password').fill(PASSWORD);
  await expectAccessible(page);
  await press(page, 'Create account');
  await press(page, 'Not now');
  await chooseFromUserMenu(page, 'User profile');
  await expect(page.getByLabel('Surname')).toBeVisible();

  // A late request of the dashboard's would lead to enrolment before the link is followed.
  await quiet();
  await asAdmin('organisation/update', { organisationId, requiresTwoFactor: true });
  await follow(page, 'Active sessions');
  await expect(page.getByText(/Your organisation requires a code/)).toBeVisible();
  await expect(page.getByRole('button', { name: 'Not now' })).toBeHidden();
  await press(page, 'Show the QR code');
  const app = await scan(page);
  expect([app.issuer, app.label]).toEqual(['Farwatch', ANALYST]);
  await expectAccessible(page);
  await page.getByLabel('Authentication code').fill(app.generate());
  await press(page, 'Confirm');
  const codes = page.getByRole('list', { name: 'Recovery codes' }).getByRole('listitem');
  await expect(codes).toHaveCount(10);
  const [first = '', second = ''] = await codes.allTextContents();
  await expectAccessible(page);
  await press(page, 'I have saved them');
  await expect(page).toHaveURL('/profile/sessions');
  await expect(page.getByText('This browser')).toBeVisible();

  await page.context().clearCookies();
  await page.goto('/profile/change-2fa');
  await signIn(page, ANALYST, PASSWORD);
  await expect(page).toHaveURL('/totp?next=%2Fprofile%2Fchange-2fa');
  await page.reload();
  const field = page.getByLabel('Authentication code');
  await field.pressSequentially('a00 00-00');
  await expect(field).toHaveValue('000000');
  await expect(field).toHaveAccessibleDescription('Please try again. This code is not correct.');
  await expectAccessible(page);
  // The next step's code, as enrolment may have used this one's.
  await page.keyboard.type(app.generate({ timestamp: Date.now() + 30_000 }));
  await expect(page.getByText('10 left')).toBeVisible();

  await chooseFromUserMenu(page, 'Logout');
  await signIn(page, ANALYST, PASSWORD);
  await press(page, 'Use a recovery code');
  await page.getByLabel('Recovery code').fill(first);
  await press(page, 'Verify');
  await chooseFromUserMenu(page, 'User profile');
  await follow(page, 'Two-factor');
  await expect(page.getByText('9 left')).toBeVisible();
  await expectAccessible(page);
  await press(page, 'Make new recovery codes');
  await page.getByLabel('Current password').fill(PASSWORD);
  await field.fill(second);
  await expectAccessible(page);
  await press(page, 'Make new recovery codes');
  await expect(codes).toHaveCount(10);
  await expect(codes.first()).not.toHaveText(first);
});
