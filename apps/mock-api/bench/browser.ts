import { chromium, type Locator, type Page } from 'playwright';
import { findChromium } from '../../../scripts/chromium.js';
import { ANALYST, type Server } from './command';
import type { Timing } from './timing';

const ROUNDS = 6;

// From the press to the frame that follows the page's last change, once it has been still a while.
const STOPWATCH = `window.elapsed = new Promise((resolve) => {
  let pressed, painted, stillness;
  const observer = new MutationObserver(() => {
    requestAnimationFrame(() => setTimeout(() => (painted = performance.now())));
    clearTimeout(stillness);
    stillness = setTimeout(() => (observer.disconnect(), resolve(painted - pressed)), 1000);
  });
  addEventListener('pointerdown', (event) => {
    pressed = event.timeStamp;
    observer.observe(document.querySelector('main'), { subtree: true, childList: true, characterData: true });
  }, { once: true, capture: true });
}); undefined`;

async function timeClick(page: Page, target: Locator): Promise<number> {
  const before = await page.locator('main').textContent();
  await page.evaluate(STOPWATCH);
  await target.click();
  const elapsed = await page.evaluate<number>('window.elapsed');
  if (before === (await page.locator('main').textContent()))
    throw new Error(`${target} changed nothing.`);
  return elapsed;
}

async function inPortal<Result>(
  url: string,
  work: (page: Page) => Promise<Result>,
): Promise<Result> {
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    const page = await browser.newPage({ baseURL: url, viewport: { width: 1440, height: 900 } });
    await page.request.post('/api/auth/login', { data: ANALYST });
    return await work(page);
  } finally {
    await browser.close();
  }
}

/** Each click asks for a filter that the page has not asked for before, so none is in its cache. */
async function timeFilters(page: Page, path: string): Promise<number[]> {
  await page.goto(path, { waitUntil: 'networkidle' });
  const options = page
    .getByLabel('Filters', { exact: true })
    .locator('label:has(input[type=checkbox])');
  const milliseconds: number[] = [];
  for (let index = 0; index <= 2 * ROUNDS; index++) {
    const elapsed = await timeClick(page, options.nth(index));
    // The first click loads code.
    if (index > 0) milliseconds.push(elapsed);
    await page.goBack();
    await page.waitForTimeout(400);
  }
  return milliseconds;
}

export function timeClicks(url: string): Promise<Timing[]> {
  return inPortal(url, async (page) => {
    await page.goto('/documents', { waitUntil: 'networkidle' });
    const switches: number[] = [];
    for (let round = 0; round <= ROUNDS; round++) {
      for (const name of ['Actors', 'Sightings', 'CVEs', 'Reports']) {
        const elapsed = await timeClick(page, page.getByRole('tab', { name, exact: true }));
        if (round > 0) switches.push(elapsed);
      }
    }
    const filters: number[] = [];
    for (const path of ['/documents', '/actors', '/cves'])
      filters.push(...(await timeFilters(page, path)));
    return [
      { name: 'Browser: warm tab switch', milliseconds: switches },
      { name: 'Browser: filter click', milliseconds: filters },
    ];
  });
}

export function timeSightingsTable(url: string): Promise<Timing> {
  return inPortal(url, async (page) => ({
    name: 'Browser: filter click on 100 sightings',
    milliseconds: await timeFilters(page, '/sightings?size=100'),
  }));
}

/** What a browser with an empty cache fetches to show the sample's results, as gzip sends it. */
export async function kilobytesOfSearchScript({ url, cookie }: Server): Promise<number> {
  const browser = await chromium.launch({ executablePath: findChromium() });
  try {
    const page = await browser.newPage({ baseURL: url });
    await page.context().addCookies(
      cookie.split('; ').map((pair) => {
        const [name = '', value = ''] = pair.split('=');
        return { name, value, url };
      }),
    );
    const scripts = new Set<string>();
    page.on('request', (request) => request.url().endsWith('.js') && scripts.add(request.url()));
    await page.goto('/search?q=log4j', { waitUntil: 'networkidle' });
    await page.getByRole('link', { name: /^CVE-/ }).first().waitFor();
    let bytes = 0;
    for (const script of scripts) {
      const reply = await page.request.get(script, { headers: { 'accept-encoding': 'gzip' } });
      bytes += Number(reply.headers()['content-length'] ?? (await reply.body()).length);
    }
    return bytes / 1000;
  } finally {
    await browser.close();
  }
}
