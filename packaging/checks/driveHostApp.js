import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect as expectSoon } from 'playwright/test';

const expect = expectSoon.configure({ timeout: 60_000 });

/** Runs in the page: the host's own elements must look the same without Farwatch's style sheets. */
function hostStylesWithAndWithout() {
  const { document, getComputedStyle } = globalThis;
  const read = () =>
    [...document.querySelectorAll('html, body, header, header *')].map((element) => {
      const style = getComputedStyle(element);
      // These follow from the size of the widgets.
      const names = [...style].filter((name) => !/^(height|block-size|.*-origin)$/.test(name));
      return Object.fromEntries(names.map((name) => [name, style.getPropertyValue(name)]));
    });
  const before = read();
  for (const sheet of document.styleSheets) sheet.disabled = sheet.ownerNode.id !== 'host';
  return [before, read()];
}

export async function driveHostApp(page, url, folder) {
  const last = page.getByTestId('last');
  const badges = page.getByTestId('badges');
  await page.goto(url);
  await expect(last).toHaveText('hydrated');

  await expect(badges).toHaveText('CVSS 9.8 Critical No score yet');
  await expect(badges.locator('> span').first()).toHaveCSS('background-color', 'rgb(1, 2, 3)');
  await expect(page.getByText('Anvil').first()).toBeAttached();
  await expect(page.getByRole('region', { name: 'Sightings' }).first()).toContainText('Norway');

  await page.getByRole('combobox', { name: 'Search term' }).fill('wiper');
  await page.keyboard.press('Enter');
  await expect(last).toHaveText('search all wiper');
  await page.getByRole('tab', { name: 'Actors' }).click();
  await expect(last).toHaveText('select /actors');

  const link = page.getByRole('link', { name: 'Paper Heron' });
  await expect(link).toHaveAttribute('href', /^\/intel\/.*paper-heron$/);
  await link.click();
  await expect(last).toHaveText(/^navigate \/(?!intel).*paper-heron$/);

  const [subject, send] = [
    page.getByLabel('Subject'),
    page.getByRole('button', { name: 'Send request' }),
  ];
  await send.click();
  await expect(page.locator('[aria-invalid=true]').first()).toBeFocused();
  await subject.fill('Refused');
  await page.locator('textarea').first().fill('It works.');
  await send.click();
  await expect(page.getByText('The desk is closed.')).toBeVisible();
  await subject.fill(' Thanks ');
  await send.click();
  await expect(last).toHaveText('sent Thanks');

  const hebrew = JSON.parse(
    readFileSync(join(folder, 'node_modules/@farwatch/ui/locales/he-IL.json'), 'utf8'),
  );
  await page.getByRole('button', { name: 'Hebrew' }).click();
  await expect(badges).toHaveCSS('direction', 'rtl');
  await expect(badges).toContainText(hebrew.core.cvss.critical);
  await expect(page.getByTestId('host-word')).toHaveText("Mot de l'hôte fr:core");
  await expect(page.locator('html')).toHaveAttribute('lang', 'en');
  assert.deepEqual(...(await page.evaluate(hostStylesWithAndWithout)));
}
