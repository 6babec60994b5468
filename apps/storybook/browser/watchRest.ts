import type { Page, Request } from 'playwright';
import { installPageRest } from './pageRest';

const PATIENCE_MS = 60_000;

/** Call it before the page loads. What it returns waits until nothing loads, ticks or changes. */
export async function watchRest(page: Page): Promise<() => Promise<void>> {
  // tsx names functions through `__name`, which the page lacks.
  await page.addInitScript(`globalThis.__name = (f) => f; (${installPageRest})()`);

  const loading = new Set<Request>();
  const chunks: string[] = [];
  let events = 0;
  const end = (request: Request): void => void (loading.delete(request) && events++);
  page.on('request', (request) => {
    loading.add(request);
    if (/\/assets\/[^/]+\.js$/.test(request.url())) chunks.push(request.url());
    events++;
  });
  page.on('requestfinished', end);
  page.on('requestfailed', end);
  page.on('response', (reply) => reply.headers()['x-farwatch-stalled'] && end(reply.request()));

  return async () => {
    const deadline = Date.now() + PATIENCE_MS;
    while (Date.now() < deadline) {
      const before = events;
      // A chunk that has arrived may still be compiling. Importing it again waits for that.
      if (chunks.length > 0)
        await page.evaluate(
          `Promise.all(${JSON.stringify(chunks.splice(0))}.map((url) => import(url))).then(() => {})`,
        );
      const isStill = await page.evaluate(() => pageRest.step());
      if (isStill && events === before && loading.size === 0) return;
    }
    const addresses = [...loading].map((request) => request.url()).join(', ');
    throw new Error(`The page never came to rest: ${addresses || 'it keeps changing'}`);
  };
}
