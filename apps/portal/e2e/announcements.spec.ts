import { expect, test } from './harness';

test('a button that a quick answer removes leaves no nameless announcement, at any moment', async ({
  page,
  signInAs,
}) => {
  await signInAs('CNTRBR');
  await page.clock.install();
  await page.goto('/signature');
  await page.getByRole('button', { name: 'New token' }).click();
  await page.getByRole('textbox', { name: 'Name' }).fill('Quick');

  // The page's time stands nearly still, so the answer beats the first announcement.
  await page.clock.pauseAt(Date.now() + 60_000);
  let answer = (): void => undefined;
  const answered = new Promise<void>((resolve) => (answer = resolve));
  await page.route('**/api/**', (route) => answered.then(() => route.fallback()));
  await page.getByRole('button', { name: 'Create token' }).click();
  const countSoon = (selector: string) => async () => {
    await page.clock.runFor(2);
    return page.locator(selector).count();
  };
  await expect.poll(countSoon('[data-live-announcer]')).toBe(1);
  await page.clock.runFor(40);
  answer();
  await expect.poll(countSoon('button:text("Done")')).toBe(1);

  const announcements = page.locator('[data-live-announcer] [role=img]');
  for (let elapsed = 0; elapsed < 200; elapsed += 10) {
    await page.clock.runFor(10);
    expect(await announcements.count(), `after ${elapsed} ms`).toBe(0);
  }
});
