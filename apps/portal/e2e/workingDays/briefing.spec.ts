import { extractText } from 'unpdf';
import { expect, test } from '../harness';
import { searchFor } from '../harness/search';

const letters = (text: string): string => text.replace(/[^a-z\d]/gi, '');

test("a board briefing: from another vendor's name to a checked answer and a printed dossier", async ({
  page,
  signInAs,
}) => {
  await signInAs('ORGADM');
  await page.goto('/');
  await searchFor(page, 'Chandler Knot');
  await page.getByRole('link', { name: 'Tallow Godwit', exact: true }).first().click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Tallow Godwit');

  await page.getByRole('tab', { name: /^AI/ }).click();
  await page
    .getByRole('textbox', { name: 'Your question' })
    .fill('What data does Chandler Knot collect?');
  await page.getByRole('button', { name: 'Ask', exact: true }).click();
  await page.getByRole('button', { name: 'I agree' }).click();
  const citation = page.getByRole('link', { name: /^Source 1:/ }).first();
  const claim = page.locator('p', { has: citation }).first().locator('span').first();
  const quoted = await claim.innerText();
  expect(quoted).toMatch(/payment/i);
  await citation.click();
  await expect(page.locator('mark').first()).toBeInViewport();
  expect(letters((await page.locator('mark').allInnerTexts()).join(''))).toBe(letters(quoted));

  await page
    .getByRole('tab', { name: /^Tallow Godwit/ })
    .first()
    .click();
  await page.evaluate(() => (window.print = () => document.body.setAttribute('data-printed', '')));
  await page.getByRole('button', { name: 'Print briefing' }).click();
  await expect(page.locator('body')).toHaveAttribute('data-printed');
  const { text } = await extractText(new Uint8Array(await page.pdf({ format: 'A4' })));
  expect(text[0]).toMatch(/Tallow Godwit.*Chandler Knot/s);
  for (const sheet of text) expect(sheet).toMatch(/^TLP:[A-Z+]+$/m);
});
