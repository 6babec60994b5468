import { expect, test } from './harness';

const BUDGET_BYTES = 300_000;

test('search results need 300 kB of gzipped JavaScript at most, which is cached for good', async ({
  page,
  signInAs,
}) => {
  const scripts = new Set<string>();
  page.on('request', (request) => {
    if (new URL(request.url()).pathname.endsWith('.js')) scripts.add(request.url());
  });
  await signInAs('CNTNT');
  await page.goto('/search?q=log4j');
  await expect(page.getByRole('region', { name: 'CVEs' }).getByRole('link').first()).toBeVisible();
  await page.waitForLoadState('networkidle');

  let total = 0;
  for (const url of scripts) {
    const reply = await page.request.get(url, { headers: { 'accept-encoding': 'gzip' } });
    const headers = reply.headers();
    const size = Number(headers['content-length']);
    expect(headers['cache-control']).toContain('immutable');
    if (size > 1024) expect(headers['content-encoding']).toBe('gzip');
    total += size;
  }
  console.log(`/search loads ${total} bytes of JavaScript.`);
  expect(total).toBeGreaterThan(0);
  expect(total).toBeLessThanOrEqual(BUDGET_BYTES);
});
