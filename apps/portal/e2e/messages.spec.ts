import { expect, test } from './harness';

const UNAVAILABLE = 'The server is temporarily unavailable. Please try again later.';

test('each refusal of a call has its own words, and Retry', async ({
  page,
  signInAs,
  allowConsoleErrors,
}) => {
  allowConsoleErrors(/status of (400|403|406|422|500|502)/);
  await signInAs('CNTNT');
  let status = 400;
  await page.route('**/api/graphql', (route) =>
    /\bhelp\(/.test(route.request().postData() ?? '')
      ? route.fulfill({ status })
      : route.continue(),
  );
  await page.goto('/help');
  const failure = page.getByRole('article').getByRole('alert');
  await expect(failure).toContainText('Form validation failed.');

  for (const [next, message] of [
    [403, 'You do not have permission to access this module.'],
    [500, UNAVAILABLE],
    [406, 'The request is not acceptable.'],
    [502, UNAVAILABLE],
    [422, 'Unable to process the request'],
  ] as const) {
    status = next;
    await page.getByRole('button', { name: 'Retry' }).click();
    await expect(failure).toContainText(message);
  }

  const json = { code: 'INTERNAL_SERVER_ERROR', message: 'Unexpected error.', reference: 'a1-b2' };
  await page.route('**/api/graphql', (route) => route.fulfill({ status: 500, json }));
  await page.getByRole('button', { name: 'Retry' }).click();
  await expect(failure).toContainText(`${UNAVAILABLE} (Reference: a1-b2)`);
});

test('the address of a record that is gone says so, with no Retry', async ({
  page,
  signInAs,
  allowConsoleErrors,
}) => {
  allowConsoleErrors(/status of 404.*\/0{20}$/);
  await signInAs('GLBADM');
  for (const list of ['/service-request/my-request', '/publishing', '/administration']) {
    await page.goto(`${list}/${'0'.repeat(20)}`);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText(
      'The page you are looking for is not available.',
    );
  }
});

test('a CVSS score that cannot be searched says why', async ({ page, signInAs }) => {
  await signInAs('CNTNT');
  await page.goto('/cves');
  const start = page.getByRole('textbox', { name: 'Start CVSS Score' });
  await page.getByRole('textbox', { name: 'End CVSS Score' }).fill('2');
  for (const [score, message] of [
    [
      '8',
      'CVSS Score must be in the range of 0 and 10. Start CVSS Score cannot be set higher than end CVSS Score.',
    ],
    ['1e0', "Invalid CVSS Score. Please remove '-', '+' or 'e' characters."],
  ] as const) {
    await start.fill(score);
    await start.press('Enter');
    await expect(page.getByRole('alert')).toHaveText(message);
  }
  await expect(page).toHaveURL('/cves');
});

test('a list that holds nothing says so', async ({ page, signInAs }) => {
  await signInAs('CNTRBR');
  await page.goto('/my-reports/documents');
  await expect(page.getByText('No documents available')).toBeVisible();
});

test('an eleventh response address is one too many', async ({ page, signInAs }) => {
  await signInAs('CNTNT');
  await page.goto('/feedback');
  const addresses = page.getByRole('textbox', { name: /^Response e-mails/ });
  for (let count = 1; count <= 10; count++) {
    await addresses.fill(`colleague${count}@quillfeather.example`);
    await addresses.press('Enter');
  }
  await page.getByRole('button', { name: 'Send request' }).click();
  await expect(addresses).toHaveAccessibleDescription(/Maximum of 10 items\./);
});

test('a question with no answer after ten seconds says that it is slow', async ({
  page,
  signInAs,
}) => {
  await signInAs('CNTNT');
  await expect(
    await page.request.put('/api/aisearch/consent', { data: { consent: true } }),
  ).toBeOK();
  await page.route('**/api/aisearch/search', () => {});
  await page.clock.install();
  await page.goto('/ai_search');
  await page.getByRole('textbox', { name: 'Your question' }).fill('Who uses ransomware?');
  const sent = page.waitForRequest('**/api/aisearch/search');
  await page.getByRole('button', { name: 'Ask', exact: true }).click();
  await sent;
  const notice = page.getByText('This request is taking longer than expected');
  await expect(notice).toBeHidden();
  await page.clock.fastForward(10_000);
  await expect(notice).toBeVisible();
});
