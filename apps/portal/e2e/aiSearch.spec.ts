import type { Page } from '@playwright/test';
import { expect, expectAccessible, test } from './harness';

async function ask(page: Page, question: string): Promise<void> {
  await page.getByRole('textbox', { name: 'Your question' }).fill(question);
  await page.getByRole('button', { name: 'Ask', exact: true }).click();
}

async function consent(page: Page, isGiven: boolean): Promise<void> {
  await expect(
    await page.request.put('/api/aisearch/consent', { data: { consent: isGiven } }),
  ).toBeOK();
}

/** The checkbox changes at once, and a reload would abort a write that is still under way. */
function storedOptOuts(page: Page): Promise<IDBValidKey[]> {
  return page.evaluate(async () => {
    const opening = indexedDB.open('farwatch');
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const reading = opening.result
      .transaction('ai_not_saving')
      .objectStore('ai_not_saving')
      .getAllKeys();
    await new Promise((resolve) => (reading.onsuccess = resolve));
    return reading.result;
  });
}

const firstCitation = (page: Page) => page.getByRole('link', { name: /^Source 1:/ }).first();

test.afterEach(({ page }) => consent(page, false));

test('asks once there is consent, and follows a citation to its passage and back', async ({
  page,
  signInAs,
}) => {
  await signInAs('utilityConsumer');
  await consent(page, false);
  let searchCount = 0;
  page.on(
    'request',
    (request) => (searchCount += Number(request.url().endsWith('/aisearch/search'))),
  );
  await page.goto('/ai_search');
  await page
    .getByRole('button', { name: /^What do we know about CVE-/ })
    .first()
    .click();
  await expect(page.getByText('Your question has not been sent.')).toBeVisible();
  await expectAccessible(page);
  expect(searchCount).toBe(0);

  await page.getByRole('button', { name: 'I agree' }).click();
  await expect(page.getByText('Quoted from the sources')).toBeVisible();
  await expectAccessible(page);
  const quoted = await page
    .locator('p', { has: firstCitation(page) })
    .first()
    .locator('span')
    .first()
    .innerText();
  await firstCitation(page).click();
  await expect(page.locator('mark').first()).toBeInViewport();
  const letters = (text: string): string => text.replace(/[^a-z\d]/gi, '');
  expect(letters((await page.locator('mark').allInnerTexts()).join(''))).toBe(letters(quoted));
  await expectAccessible(page);

  await page.goBack();
  await expect(firstCitation(page)).toBeVisible();
  expect(searchCount).toBe(1);

  await page.goto('/');
  await page.goto('/ai_search');
  await page.getByRole('button', { name: /^What other names/ }).click();
  await firstCitation(page).click();
  await expect(page.locator('mark')).toContainText('Also known as');
  await expectAccessible(page);
});

test('keeps 30 past searches for each user, unless told not to', async ({ page, signInAs }) => {
  await signInAs('CNTNT');
  await consent(page, true);
  await page.goto('/ai_search');
  await expect(page.getByText('No past searches')).toBeVisible();
  const { id: userId } = (await (await page.request.get('/api/user/detail')).json()) as {
    id: string;
  };
  await page.evaluate(async (owner) => {
    const opening = indexedDB.open('farwatch');
    await new Promise((resolve) => (opening.onsuccess = resolve));
    const writing = opening.result.transaction('ai_searches', 'readwrite');
    for (let count = 0; count <= 30; count++) {
      const row = {
        search: `Old ${count}`,
        timestamp: count,
        userId: count < 30 ? owner : 'other',
      };
      writing.objectStore('ai_searches').add(row);
    }
    await new Promise((resolve) => (writing.oncomplete = resolve));
  }, userId);

  const past = page.getByRole('button', { name: /^Remove “/ });
  await ask(page, 'Who is Copper Plover?');
  await expect(
    page.getByText(
      "Provided documents didn't contain the necessary information to provide the answer",
    ),
  ).toBeVisible();
  await expect(past.first()).toHaveAccessibleName('Remove “Who is Copper Plover?”');
  await expect(past.last()).toHaveAccessibleName('Remove “Old 1”');
  await expect(past).toHaveCount(30);

  await page.getByText('Save past searches').click();
  await ask(page, 'Who is Zinc Plover?');
  await expect(page.getByRole('heading', { name: 'Who is Zinc Plover?' })).toBeVisible();
  await expect.poll(() => storedOptOuts(page)).toEqual([userId]);
  await page.reload();
  await expect(page.getByRole('checkbox', { name: 'Save past searches' })).not.toBeChecked();
  await expect(past.first()).toHaveAccessibleName('Remove “Who is Copper Plover?”');
});

test('falls back on a 504, takes feedback, and hands the question over', async ({
  page,
  signInAs,
  allowConsoleErrors,
}) => {
  allowConsoleErrors(/504/);
  await signInAs('GLBADM');
  await consent(page, true);
  await page.route('**/api/aisearch/search', (route) => route.fulfill({ status: 504 }), {
    times: 1,
  });
  await page.goto('/ai_search');
  const question = 'Who uses ransomware?';
  await ask(page, question);
  await expect(
    page.getByText(
      'An answer to your question could not be provided in a suitable time frame. Please try again',
    ),
  ).toBeVisible();
  await expect(page.getByText('The server is temporarily unavailable.')).toBeVisible();
  await page.getByRole('button', { name: 'Try again' }).click();

  await page.getByRole('button', { name: 'Not helpful' }).click();
  await expect(page.getByRole('dialog')).toContainText('A copy of your search and the response');
  await page.getByRole('textbox', { name: 'Comment' }).fill('I wanted a list.');
  await page.getByRole('button', { name: 'Submit feedback' }).click();
  await expect(page.getByText('Thank you for your feedback.')).toBeVisible();

  await page.getByRole('button', { name: 'Turn into a service request' }).click();
  await expect(page).toHaveURL('/service-request/request-for-information');
  await expect(page.getByRole('textbox', { name: 'Subject' })).toHaveValue(question);

  await page.goto('/administration/ai-feedback');
  await expect(page.getByRole('heading', { name: question })).toBeVisible();
  await expect(page.getByText('I wanted a list.')).toBeVisible();
  await expectAccessible(page);
});
