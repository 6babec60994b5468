import { createRequire } from 'node:module';
import { callKey, type RecordedReply } from '@farwatch/api-client/testing';
import type { Browser, Page, Response } from 'playwright';
import { PLACE } from '../browser/launch';
import { watchRest } from '../browser/watchRest';
import {
  SCREENS,
  type NextStep,
  type RecordedVisit,
  type ScreenName,
} from '../src/screens/screens';
import { STORY_TIME } from '../src/storyTime';

const MOCK_DATE = createRequire(import.meta.url).resolve('mockdate');
const NO_PAGE = '/no-such-page';

/** Runs in the page. Playwright cannot read a request's body while that is a Blob. */
function revealUploads(): void {
  const { fetch } = window;
  window.fetch = async (address, init) =>
    init?.body instanceof Blob
      ? fetch(address, { ...init, body: await init.body.arrayBuffer() })
      : fetch(address, init);
}

async function entryOf(reply: Response): Promise<[string, RecordedReply] | null> {
  const request = reply.request();
  const { pathname, search } = new URL(request.url());
  if (request.resourceType() !== 'fetch' || !pathname.startsWith('/api/')) return null;
  const path = pathname.slice('/api'.length) + search;
  const key = callKey({ method: request.method(), path, body: request.postData() });
  const status = reply.status();
  if (status >= 500 || status === 429) throw new Error(`${key} was answered with ${status}.`);
  // A call that the portal abandoned has no body to read.
  const text = status === 204 ? '' : await reply.text().catch(() => null);
  return text === null ? null : [key, { status, body: text ? JSON.parse(text) : null }];
}

async function entriesOf(responses: Response[]): Promise<[string, RecordedReply][]> {
  return (await Promise.all(responses.map(entryOf))).filter((entry) => entry !== null);
}

/** Moves as Back and Forward do, which is much quicker than loading the portal again. */
function moveTo(page: Page, address: string): Promise<void> {
  return page.evaluate((to) => {
    history.pushState(null, '', to);
    dispatchEvent(new PopStateEvent('popstate'));
  }, address);
}

/**
 * Walks the real portal through every screen as one user, and keeps what the backend answered.
 * A user who is shown no link to a screen goes to its address in `known`.
 */
export async function recordVisit(
  browser: Browser,
  url: string,
  email: string,
  known: Partial<RecordedVisit['addresses']>,
  nextSteps: readonly NextStep[],
): Promise<RecordedVisit> {
  const page = await browser.newPage({ ...PLACE, baseURL: url });
  const rest = await watchRest(page);
  await page.addInitScript({ path: MOCK_DATE });
  await page.addInitScript(`MockDate.set('${STORY_TIME}'); (${revealUploads})()`);
  const responses: Response[] = [];
  page.on('response', (reply) => responses.push(reply));
  const arrive = async (): Promise<void> => {
    await page.locator('main').waitFor();
    await rest();
    await page.waitForFunction(() => !document.querySelector('[role=progressbar]'));
    await rest();
  };
  const visit = (address: string): Promise<void> => moveTo(page, address).then(arrive);

  const signIn = await page.request.post('/api/auth/sample', { data: { email } });
  if (!signIn.ok()) throw new Error(`${email} could not sign in: ${await signIn.text()}`);
  await page.goto(NO_PAGE);
  await visit(NO_PAGE);
  const startUpCalls = (await entriesOf(responses)).map(([key]) => key).sort();

  const addresses = { ...known };
  for (const [name, way] of Object.entries(SCREENS)) {
    let address = typeof way === 'string' ? way : known[name as ScreenName];
    if (typeof way !== 'string') {
      await visit(way.list);
      const [link] = await page.locator(`main a[href^="${way.link}"]`).all();
      address = (await link?.getAttribute('href')) ?? address;
    }
    if (!address) throw new Error(`No link leads to the screen "${name}".`);
    await visit(address);
    addresses[name as ScreenName] = address;
  }

  for (const { from, selector, most } of nextSteps) {
    const targets = page.locator(selector);
    for (let at = 0; at < most; at++) {
      await visit(addresses[from] ?? NO_PAGE);
      const count = await targets.count();
      if (count === 0) throw new Error(`The screen "${from}" has no ${selector} to press.`);
      await targets.nth(at).click();
      await arrive();
      if (at + 1 === count) break;
    }
  }

  const entries = await entriesOf(responses);
  await page.close();
  // The first answer to a call is the one kept.
  const replies = [...new Map(entries.reverse())].sort(([a], [b]) => (a < b ? -1 : 1));
  return {
    addresses: addresses as RecordedVisit['addresses'],
    startUpCalls,
    replies: Object.fromEntries(replies),
  };
}
