import { chromium } from 'playwright';
import { findChromium } from '../scripts/chromium.js';

/** Runs `work` with a page, and with the list of what the page has complained of so far. */
export async function withPage(options, work) {
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    const page = await browser.newPage(options);
    page.setDefaultTimeout(120_000);
    const complaints = [];
    page.on('pageerror', (error) => complaints.push(String(error)));
    page.on('console', (message) => {
      if (['error', 'warning'].includes(message.type())) complaints.push(message.text());
    });
    return await work(page, complaints);
  } finally {
    await browser.close();
  }
}
