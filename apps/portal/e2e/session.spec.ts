import { execFileSync } from 'node:child_process';
import {
  chooseFromUserMenu,
  expect,
  expectAccessible,
  mainMenu,
  test,
  testOnOwnServer,
  toasts,
  watchRequests,
} from './harness';
import { COMMAND } from './harness/server';

const UNAVAILABLE = 'The server is temporarily unavailable. Please try again later.';

test('a visitor signs in with one click and reaches the page they asked for', async ({
  page,
  allowConsoleErrors,
}) => {
  allowConsoleErrors(/401/);
  await page.goto('/actors?q=heron');
  await expect(page).toHaveTitle('Sign in · Farwatch');
  await expect(page.getByText(/user agent is stored/)).toBeVisible();
  await expect(mainMenu(page)).toBeHidden();
  await expect(toasts(page).getByRole('alert')).toHaveCount(0);
  await expectAccessible(page);

  await page.getByRole('button', { name: /Quinn Standin/ }).click();
  await expect(page).toHaveURL('/actors?q=heron');
  await expect(page.getByRole('banner')).toContainText('Quinn Standin');
  await expect(page.getByRole('note').filter({ hasText: 'farwatch sample remove' })).toBeVisible();
});

test('a link cannot send the user to another site after sign-in', async ({ page }) => {
  await page.goto('/login?next=//other.example/documents');
  await page.getByRole('button', { name: /Ada Sample/ }).click();
  await expect(page).toHaveURL('/');
});

// A real user ends the sample accounts.
testOnOwnServer()(
  'a real user signs in with a password, and the sample accounts are gone',
  async ({ page, server, allowConsoleErrors }) => {
    allowConsoleErrors(/401/);
    await page.goto(`${server.url}/documents`);
    await expect(page.getByRole('button', { name: /Ada Sample/ })).toBeVisible();
    const [email, password] = ['analyst@vendor.example', 'purple kettle on a hill'];
    execFileSync(
      process.execPath,
      [COMMAND, 'user', 'add', email, '--role', 'CNTNT', '--password-stdin'],
      {
        input: password,
        env: { ...process.env, FARWATCH_DATA_DIR: server.dataDir },
      },
    );
    await page.reload();

    await page.getByRole('button', { name: 'Sign in' }).click();
    await expect(page.getByLabel('Email')).toHaveAccessibleDescription(
      'Please try again. Enter your email address.',
    );
    await expect(page.getByRole('button', { name: /Ada Sample/ })).toBeHidden();
    await page.getByLabel('Email').fill(email);
    await page.getByLabel('Password').fill('not the password');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('alert')).toHaveText('The email or password is incorrect.');
    await expect(page.getByLabel('Email')).toHaveValue(email);

    await page.getByLabel('Password').fill(password);
    await page.getByRole('button', { name: 'Sign in' }).click();
    await expect(page).toHaveURL(`${server.url}/documents`);
    await expect(page.getByRole('banner')).toContainText(email);
  },
);

test("a lost session leads to sign-in, and the next user sees none of the last one's tabs", async ({
  page,
  signInAs,
  allowConsoleErrors,
}) => {
  allowConsoleErrors(/401/);
  await signInAs('CNTNT');
  const quiet = watchRequests(page);
  await page.goto('/');
  const viewLogged = page.waitForResponse('**/api/ioc/event/view');
  await page
    .getByRole('region', { name: 'Latest reports' })
    .getByRole('listitem')
    .getByRole('link')
    .first()
    .click();
  await expect(page.getByRole('tab')).toHaveCount(7);
  await viewLogged;
  await quiet();
  await page.context().clearCookies();

  await page.getByRole('tab', { name: 'Actors' }).click();
  await expect(toasts(page)).toContainText(
    'The user is unauthorized, attempting to redirect to logged in page.',
  );
  await expect(page).toHaveURL('/login?next=%2Factors');
  await expect(page.getByLabel('Email')).toBeVisible();
  await page.goBack();
  await expect(page).toHaveURL(/login\?next=%2Fdocument/);
  await page.goForward();
  await page.getByRole('button', { name: /Tess Testcase/ }).click();
  await expect(page).toHaveURL('/actors');
  await expect(page.getByRole('tab')).toHaveCount(6);
});

test('logout ends the session and clears what the browser kept', async ({ page, signInAs }) => {
  await signInAs('ORGADM');
  await page.goto('/');
  await expect(mainMenu(page)).toBeVisible();
  await page.keyboard.press('/');
  await page.keyboard.type('ransomware\n');
  await expect(page).toHaveURL(/search\?q=ransomware/);
  // A call that is still on its way at logout would be refused, and logged.
  await page.reload({ waitUntil: 'networkidle' });
  const stored = (): Promise<string> =>
    page.evaluate(() => JSON.stringify([localStorage, sessionStorage]));
  await expect.poll(stored).toContain('ransomware');

  await chooseFromUserMenu(page, 'Logout');
  await expect(page.getByRole('button', { name: 'Sign in' })).toBeVisible();
  expect(await stored()).not.toMatch(/ransomware|tabs|olive/i);
  expect((await page.request.get('/api/user/permission')).status()).toBe(401);
});

test('a logout that fails says so', async ({ page, signInAs, allowConsoleErrors }) => {
  allowConsoleErrors(/502/);
  await signInAs('CNTNT');
  await page.route('**/api/auth/logout', (route) => route.fulfill({ status: 502 }), { times: 1 });
  await page.goto('/logout');
  await expect(page.getByRole('heading')).toHaveText('You are still signed in');
  await page.getByRole('button', { name: 'Retry' }).click();
  await expect(page).toHaveURL('/login');
});

test.describe('start-up', () => {
  test.beforeEach(({ signInAs }) => signInAs('CNTNT'));

  test('fetches the config once per session, before the permissions', async ({ page }) => {
    const calls: string[] = [];
    page.on('request', (request) =>
      calls.push(...(/config$|permission$/.exec(request.url()) ?? [])),
    );
    await page.goto('/help');
    await expect(mainMenu(page)).toBeVisible();
    await page.reload();
    await expect(mainMenu(page)).toBeVisible();
    expect(calls).toEqual(['config', 'permission', 'permission']);
  });

  test('shows a spinner until the permissions arrive', async ({ page }) => {
    const held = new Promise<() => Promise<void>>((resolve) => {
      void page.route('**/api/user/permission', (route) => resolve(() => route.continue()));
    });
    await page.goto('/help');
    const release = await held;
    await expect(page.getByRole('progressbar')).toBeVisible();
    await expect(mainMenu(page)).toBeHidden();
    await release();
    await expect(mainMenu(page)).toHaveAttribute('aria-busy', 'false');
  });

  test('reports a failed config, and recovers on Retry', async ({ page, allowConsoleErrors }) => {
    allowConsoleErrors(/500/);
    await page.route('**/api/config', (route) => route.fulfill({ status: 500 }), { times: 1 });
    await page.goto('/help');
    await expect(toasts(page)).toContainText(
      'Oops! Something went wrong when trying to retrieve config!',
    );
    await expect(page.getByRole('heading')).toHaveText('FE Configuration Failed');
    await page.getByRole('button', { name: 'Retry' }).click();
    await expect(mainMenu(page)).toBeVisible();
  });

  test('reports failed permissions', async ({ page, allowConsoleErrors }) => {
    allowConsoleErrors(/502/, /Permission for user unsuccessfully granted/);
    await page.route('**/api/user/permission', (route) => route.fulfill({ status: 502 }));
    const logged = page.waitForEvent(
      'console',
      (message) => message.text() === 'Permission for user unsuccessfully granted.',
    );
    await page.goto('/');
    await expect(page.getByRole('alert')).toContainText(UNAVAILABLE);
    await logged;
  });

  test("carries on without the user's details", async ({ page, allowConsoleErrors }) => {
    allowConsoleErrors(/500/);
    await page.route('**/api/user/detail/', (route) => route.fulfill({ status: 500 }));
    await page.goto('/');
    await expect(toasts(page)).toContainText('Something went wrong.');
    await expect(toasts(page)).toContainText('User detail was not retrieved.');
    await expect(page.getByRole('banner')).toContainText('Welcome');
    await expect(toasts(page).getByRole('alert')).toBeHidden();
  });

  test('goes to the maintenance page during maintenance', async ({ page, allowConsoleErrors }) => {
    allowConsoleErrors(/503/);
    const json = { code: 'MAINTENANCE', message: 'Back soon.' };
    await page.route('**/api/user/permission', (route) => route.fulfill({ status: 503, json }));
    await page.goto('/documents');
    await expect(page).toHaveURL('/maintenance');
  });
});
