import { readFile } from 'node:fs/promises';
import type { Page } from '@playwright/test';
import { ACCOUNTS, expect, expectAccessible, test } from './harness';
import { button, field } from './harness/controls';
import { mailTo } from './harness/mail';
import { leavePortal } from './harness/network';

type Step = (page: Page) => Promise<void>;

const type =
  (name: string, text: string): Step =>
  (page) =>
    field(page, name).fill(text);
const choose =
  (name: string, option: string): Step =>
  async (page) => {
    await page.getByRole('button', { name: new RegExp(`${name}$`) }).click();
    await page.getByRole('option', { name: option, exact: true }).click();
  };
const say =
  (question: RegExp, name: string): Step =>
  (page) =>
    page.getByRole('radiogroup', { name: question }).getByRole('radio', { name }).click();
const tick =
  (text: RegExp): Step =>
  (page) =>
    page.locator('label', { hasText: text }).click();
const addIoc: Step = async (page) => {
  await choose('IOC type', 'Domain')(page);
  await field(page, 'IOC value').fill('bad[.]example');
  await field(page, 'IOC value').press('Enter');
};

const analysis = (name: string) => [
  type(name, 'Found in a mailbox'),
  say(/raised/, 'No'),
  say(/share/, 'Yes'),
  type('Questions to answer', 'What is it?'),
];
const period = [type('Start of the period', '01/01/2020'), type('End of the period', '31/12/2020')];
const securityTest = (...own: Step[]) => [
  type('Targets in scope', 'Staging'),
  ...own,
  type('Latest response date', '31/12/2099'),
  tick(/authority/),
];

const FORMS: [path: string, title: string, steps: Step[]][] = [
  [
    'request-for-information',
    'Request for information',
    [choose('Topic', 'Malware'), choose('Severity', 'Low')],
  ],
  ['report-clarification', 'Report clarification', [type('Report', 'RR-1')]],
  ['ioc-clarification', 'IOC clarification', [addIoc]],
  ['sighting-clarification', 'Sighting clarification', [type('Sighting ID', 'S-1')]],
  ['malware-anlys', 'Malware analysis', analysis('Sample')],
  ['malware-reverse-eng', 'Malware reverse engineering', analysis('Sample')],
  ['email-anlys', 'E-mail analysis', analysis('Message')],
  [
    'tech-threat-asmt',
    'Technology threat assessment',
    [type('Technologies', 'VPN, Mail'), ...period],
  ],
  [
    'country-sector-threat-asmnt',
    'Country or sector threat assessment',
    [type('Sectors', 'Health'), ...period],
  ],
  [
    'org-digital-footprint-asmnt',
    'Organisation digital footprint assessment',
    [type('Domains', 'puddlecombe.example')],
  ],
  [
    'exec-footprint-asmt',
    'Executive footprint assessment',
    [type('Names and roles', 'Pip Pretend, CEO'), tick(/consented/)],
  ],
  [
    'request-for-ir-info',
    'Request for IR information',
    [choose('Topic', 'Forensics'), choose('Severity', 'Medium')],
  ],
  [
    'emergency-ir',
    'Emergency incident response',
    [
      choose('Severity', 'Critical'),
      type('Day it began', '1/2/2020'),
      type('Systems affected', 'files-01'),
      type('Phone number', '+1 202 555 0142'),
      say(/ongoing/, 'Yes'),
    ],
  ],
  [
    'goal-based-pen-testing',
    'Goal-based penetration testing',
    securityTest(type('Goals', 'Payroll')),
  ],
  [
    'infra-pen-testing',
    'Infrastructure penetration testing',
    securityTest(type('Address ranges', '192.0.2.0/24')),
  ],
  ['build-review', 'Build review', securityTest(type('Builds', 'Laptop'))],
  [
    'wireless-test',
    'Wireless test',
    securityTest(type('Sites', 'Ward 1'), type('Networks', 'Guest')),
  ],
  [
    'web-app-testing',
    'Web application testing',
    securityTest(type('URLs', 'https://puddlecombe.example'), type('Roles to test', 'Nurse')),
  ],
  ['feedback', 'Feedback', [choose('Area', 'Search'), choose('Rating', '4, good')]],
  ['raa-hours', 'Retainer hours', [type('Hours', '7.5'), type('Purpose', 'An exercise')]],
  [
    'report-bug',
    'Report a bug',
    [
      type('Steps to reproduce', 'Open it'),
      type('Expected result', 'A page'),
      type('Actual result', 'None'),
    ],
  ],
];

test('each of the 21 forms is sent, and found in the list', async ({ page, signInAs }) => {
  test.slow();
  await signInAs('hospitalConsumer');
  await page.goto('/service-request');
  await expect(page.getByRole('heading', { level: 2 })).toHaveCount(4);
  await expectAccessible(page);
  for (const [index, [path, title, steps]] of FORMS.entries()) {
    if (index % 5 === 4) await page.goto(`/${path}`);
    else await page.locator(`a[href="/service-request/${path}"]`).click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(title);
    for (const step of steps) await step(page);
    await field(page, 'Subject').fill(`Subject ${path}`);
    await field(page, 'Description').fill('Please help.');
    await button(page, 'Send request').click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(`Subject ${path}`);
    await page.getByRole('link', { name: 'Service Request', exact: true }).click();
  }
  await page.getByRole('link', { name: 'My requests' }).click();
  const newestFirst = FORMS.map(
    ([path, title]) => new RegExp(`^Subject ${path}Open.*${title}\\d{4}-`),
  ).reverse();
  for (const number of [1, 2, 3]) {
    await button(page, `Page ${number}`).click();
    await expect(page.locator('tbody tr')).toHaveText(
      newestFirst.slice((number - 1) * 10, number * 10),
    );
  }
  await expectAccessible(page);
});

test('a draft outlasts a reload and a lost reply, goes once, and is answered', async ({
  page,
  signInAs,
  allowConsoleErrors,
  server,
}) => {
  allowConsoleErrors(/ERR_FAILED/);
  await signInAs('CNTNT');
  await page.goto('/sighting-clarification');
  await field(page, 'Response e-mails').fill('me@elsewhere.example');
  await field(page, 'Response e-mails').press('Enter');
  await button(page, 'Send request').click();
  await expect(field(page, 'Subject')).toBeFocused();
  await expect(field(page, 'Response e-mails')).toHaveAccessibleDescription(
    /Please try again. me@elsewhere.example is not in/,
  );
  await expectAccessible(page);
  await button(page, 'Remove me@elsewhere.example').click();
  await field(page, 'Subject').fill('<b>Ours?</b>');
  await field(page, 'Description').fill('Is this us?');
  await field(page, 'Sighting ID').fill('S-7');
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: 'log.html', mimeType: 'text/html', buffer: Buffer.from('<p>log') });
  await expect(button(page, 'Remove log.html')).toBeVisible();
  await page.reload();
  await expect(page.getByText('This is the draft that you left here.')).toBeVisible();

  await page.route('**/api/graphql', async (route) => {
    if (!route.request().postData()?.includes('tiServiceRequest')) return route.continue();
    await route.fetch();
    await route.abort();
  });
  await button(page, 'Send request').click();
  await expect(page.getByRole('alert').filter({ hasText: 'Sending failed' })).toBeVisible();
  await expect(field(page, 'Description')).toHaveValue('Is this us?');
  await page.unrouteAll();
  await button(page, 'Send request').dblclick();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('<b>Ours?</b>');
  const conversation = page.url();

  await leavePortal(page);
  await signInAs('GLBADM');
  await page.goto('/administration/requests');
  await expect(page.locator('tbody tr').first()).toContainText('Emergency');
  await button(page, '10 per page Results per page').click();
  await page.getByRole('option', { name: '50 per page' }).click();
  await expect(page.getByRole('link', { name: '<b>Ours?</b>' })).toHaveCount(1);
  await page.getByRole('link', { name: '<b>Ours?</b>' }).click();
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: 'log.html' }).click(),
  ]);
  expect(await readFile(await download.path(), 'utf8')).toBe('<p>log');
  await field(page, 'Answer').fill('It is not you.');
  await button(page, 'Send and close').click();
  await expect(page.getByText('Closed the request.')).toBeVisible();
  await expectAccessible(page);
  expect((await mailTo(server, ACCOUNTS.CNTNT, /Closed/)).text).toContain('It is not you.');

  await leavePortal(page);
  await signInAs('CNTNT');
  await page.goto(conversation);
  await field(page, 'Reply').fill('Who, then?');
  await button(page, 'Send reply').click();
  await expect(page.getByRole('article')).toHaveText([
    /Is this us\?/,
    /It is not you\./,
    /Who, then\?/,
  ]);
  await expect(page.getByText('Open', { exact: true })).toBeVisible();
  await expect(field(page, 'Reply')).toHaveValue('');
});

test('clarifications arrive filled in, and leave other drafts alone until logout', async ({
  page,
  signInAs,
}) => {
  await signInAs('ORGADM');
  await page.goto('/report-clarification');
  await field(page, 'Subject').fill('My own words');
  await page.goto('/documents');
  const first = page.locator('main a[href^="/document/"]').first();
  const title = await first.innerText();
  await first.click();
  await page.getByRole('link', { name: 'Request clarification' }).click();
  await expect(field(page, 'Subject')).toHaveValue(`About ${title}`);
  await expect(page.getByRole('group', { name: 'Report' }).getByRole('link')).toHaveText(title);
  await field(page, 'Description').fill('Which sector?');

  await page.goto(
    '/ioc-clarification?ioc=bad.example&type=domain&ioc=192.0.2.7&type=ipv4&report=gone',
  );
  await expect(page.getByRole('group', { name: 'IOCs' }).getByRole('listitem')).toHaveText([
    'Domainbad[.]example',
    'IPv4 address192[.]0[.]2[.]7',
  ]);
  await expect(page.getByText('The report could not be opened')).toBeVisible();
  await page.goto('/sighting-clarification?sighting=S-42');
  await expect(field(page, 'Sighting ID')).toHaveValue('S-42');
  await page.evaluate(() => {
    const prefill = { subject: 'A question', description: 'It was not answered.' };
    history.pushState({ usr: { prefill } }, '', '/service-request/request-for-information');
  });
  await page.reload();
  await expect(field(page, 'Description')).toHaveValue('It was not answered.');

  await page.goto('/service-request');
  const drafts = page.getByRole('region', { name: 'Unsent drafts' }).getByRole('link');
  await expect(drafts).toHaveText([/^My own words/, /^About /]);
  await drafts.last().click();
  await expect(field(page, 'Description')).toHaveValue('Which sector?');
  await page.goto('/logout');
  await expect(page).toHaveURL(/login/);
  await signInAs('ORGADM');
  await page.goto('/report-clarification');
  await expect(field(page, 'Subject')).toHaveValue('');
});
