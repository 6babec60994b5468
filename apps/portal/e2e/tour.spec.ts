import type { Page } from '@playwright/test';
import { chooseFromUserMenu, expect, expectAccessible, mainMenu, test } from './harness';
import { linkIn, testOnEmptyServer } from './harness/accounts';

const STEPS = [
  ['Welcome to Farwatch', '/help/cves'],
  ['Main menu', '/help/cves'],
  ['Dashboard', '/dashboard'],
  ['Global search', '/dashboard'],
  ['Search results', '/search'],
  ['Research', '/documents'],
  ['Reports', '/documents'],
  ['Filtering reports', '/documents'],
  ['Tags and saved searches', '/documents'],
  ['Actors', '/actors'],
  ['CVEs', '/cves'],
  ['Sightings', '/sightings'],
  ['IOC Search', '/sigs_checker'],
  ['AI Search', '/ai_search'],
  ['My Reports', '/my-reports/documents'],
  ['Service Request', '/service-request'],
  ['Signatures', '/signature'],
  ['Administration', '/administration'],
  ['That is the tour', null],
] as const;
const START = '/help/cves?from=here';

const card = (page: Page, name?: string) => page.getByRole('dialog', { name, exact: true });
const press = (page: Page, name: string) => card(page).getByRole('button', { name }).click();

async function expectStep(page: Page, title: string): Promise<void> {
  await expect(card(page, title).locator('..')).toHaveCSS('opacity', '1');
  await expect(card(page, title)).toBeInViewport({ ratio: 0.99 });
}

/** By the keyboard alone, from the first step to the last. */
async function walk(page: Page, skipped: string[], audited: string[] = []): Promise<void> {
  await page.goto(START);
  await chooseFromUserMenu(page, 'Guided Tour');
  const steps = STEPS.filter(([title]) => !skipped.includes(title));
  for (const [index, [title, path]] of steps.entries()) {
    await expectStep(page, title);
    await expect(card(page)).toContainText(`Step ${index + 1} of ${steps.length}`);
    if (path) expect(new URL(page.url()).pathname).toBe(path);
    if (audited.includes(title)) await expectAccessible(page);
    await expect(card(page).getByRole('button', { name: path ? 'Next' : 'Finish' })).toBeFocused();
    await page.keyboard.press('Enter');
  }
  await expect(page).toHaveURL(START);
  await expect(card(page)).toBeHidden();
  await chooseFromUserMenu(page, 'Guided Tour');
  await expectStep(page, 'Welcome to Farwatch');
}

test('an admin sees every step, and ends where the tour began', async ({ page, signInAs }) => {
  await signInAs('GLBADM');
  await walk(page, [], ['Welcome to Farwatch', 'AI Search']);
});

test('a consumer on a phone sees only what the subscription has', async ({ page, signInAs }) => {
  await signInAs('hospitalConsumer');
  await page.setViewportSize({ width: 390, height: 740 });
  await walk(page, ['Actors', 'CVEs', 'Sightings', 'Signatures', 'Administration'], ['Main menu']);
});

testOnEmptyServer('the tour works on an empty installation', async ({ page, server }) => {
  await page.goto(linkIn(server.output(), 'setup'));
  await page.getByLabel('First name').fill('Ada');
  await page.getByLabel('Email').fill('ada@vendor.example');
  await page.getByLabel('Password').fill('correct horse battery');
  await page.getByRole('button', { name: 'Create account' }).click();
  await page.getByRole('button', { name: 'Not now' }).click();
  await walk(page, []);
});

test('closing stays on the page and keeps the step; skipping goes back', async ({
  page,
  signInAs,
}) => {
  await signInAs('CNTNT');
  await page.goto(START);
  const resume = async (title: string): Promise<void> => {
    await expect(card(page)).toBeHidden();
    await chooseFromUserMenu(page, 'Guided Tour');
    await expectStep(page, title);
  };
  await resume('Welcome to Farwatch');
  await press(page, 'Next');
  await expectStep(page, 'Main menu');
  await press(page, 'Next');
  await expectStep(page, 'Dashboard');
  await press(page, 'Close tour');
  await expect(page).toHaveURL('/dashboard');

  await resume('Dashboard');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('button', { name: /^User menu/ })).toBeFocused();

  await resume('Dashboard');
  await mainMenu(page).getByRole('link', { name: 'Help' }).click();
  await expect(page).toHaveURL('/help');

  await resume('Dashboard');
  await page.goBack();
  await expect(page).toHaveURL('/help');

  await resume('Dashboard');
  await press(page, 'Back');
  await expectStep(page, 'Main menu');
  await press(page, 'Skip tour');
  await expect(page).toHaveURL('/help');
  await resume('Welcome to Farwatch');
});
