import { readFileSync } from 'node:fs';
import { expect, test, testOnOwnServer } from './harness';
import { everyPage, overflowOf, visit } from './harness/everyPage';
import { choose } from './harness/search';

const stringsOf = (locale: string, workspace = 'packages/ui') =>
  JSON.parse(
    readFileSync(new URL(`../../../${workspace}/locales/${locale}.json`, import.meta.url), 'utf8'),
  );

for (const [asked, locale] of [
  ['de', 'de-DE'],
  ['no', 'nb-NO'],
  ['zh', 'zh-CN'],
]) {
  test.describe(`a browser set to ${asked}`, () => {
    test.use({ locale: asked });
    test(`gets ${locale}, and fetches no other language`, async ({ page }) => {
      const fetched: string[] = [];
      page.on('request', (request) =>
        fetched.push(...(/\/([a-z]{2}-[A-Z]{2})-/.exec(request.url())?.slice(1) ?? [])),
      );
      await page.goto('/login');
      await expect(page.getByRole('heading', { level: 1 })).toHaveText(
        stringsOf(locale).signIn.title,
      );
      await expect(page.locator('html')).toHaveAttribute('lang', locale);
      expect(fetched).toEqual([locale]);
    });
  });
}

// A server of its own, since the choice cannot be taken back.
testOnOwnServer()(
  'a chosen language is saved, and Hebrew mirrors all but indicators',
  async ({ page, browser, server }) => {
    const signIn = { data: { email: 'quinn@quillfeather.example' } };
    await page.request.post(`${server.url}/api/auth/sample`, signIn);
    await page.goto(`${server.url}/profile/language`);
    await choose(page.getByRole('button', { name: /Language of the portal/ }), 'עברית (ישראל)');
    await page.getByRole('button', { name: 'Save' }).click();
    await expect(page.getByRole('heading', { level: 2 })).toHaveText(
      stringsOf('he-IL').profile.section.language,
    );

    const other = await browser.newPage();
    await other.request.post(`${server.url}/api/auth/sample`, signIn);
    await other.goto(`${server.url}/search?q=203.0.113.42`);
    // A browser that is new to the user shows its own language until theirs has loaded.
    await expect(other.getByRole('main')).toHaveCSS('direction', 'rtl');
    const indicator = other.getByRole('table').getByText('203[.]0[.]113[.]42').first();
    await expect(indicator).toHaveCSS('direction', 'ltr');
    const [menu, main] = [other.getByRole('navigation').first(), other.getByRole('main')];
    expect((await menu.boundingBox())!.x).toBeGreaterThan((await main.boundingBox())!.x);
    await other.close();
  },
);

for (const locale of ['de-DE', 'he-IL']) {
  test.describe(locale, () => {
    test.use({ locale, viewport: { width: 360, height: 740 } });
    test('overflows on no page of a phone', async ({ page, signInAs }) => {
      test.setTimeout(600_000);
      await signInAs('GLBADM');
      await page.goto('/nowhere/else');
      for (const address of await everyPage(page)) {
        await visit(page, address);
        await expect.soft.poll(() => overflowOf(page), { message: address, timeout: 3000 }).toBe(0);
      }
    });
  });
}
