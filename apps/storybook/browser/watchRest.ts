import type { Page, Request } from 'playwright';
import { installPageRest } from './pageRest';

const PATIENCE_MS = 60_000;

/** Call it before the page loads. What it returns waits until nothing loads, ticks or changes. */
export async function watchRest(page: Page): Promise<() => Promise<void>> {
  // tsx names functions through `__name`, which the page lacks.
  await page.addInitScript(`globalThis.__name = (f) => f; (${installPageRest})()`);

  const loading = new Set<Request>();
  let events = 0;
  const end = (request: Request): void => void (loading.delete(request) && events++);
  page.on('request', (request) => {
    loading.add(request);
    events++;
  });
  page.on('requestfinished', end);
  page.on('requestfailed', end);
  page.on('response', (reply) => reply.headers()['x-farwatch-stalled'] && end(reply.request()));

  return async () => {
    const deadline = Date.now() + PATIENCE_MS;
    while (Date.now() < deadline) {
      const before = events;
      const isStill = await page.evaluate(() => pageRest.step());
      if (isStill && events === before && loading.size === 0) return;
    }
    const addresses = [...loading].map((request) => request.url()).join(', ');
    throw new Error(`The page never came to rest: ${addresses || 'it keeps changing'}`);
  };
}
