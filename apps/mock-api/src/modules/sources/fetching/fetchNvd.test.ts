import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { afterEach, describe, expect, it } from 'vitest';
import { feedPath, lacksFeeds } from '../../../testing/feeds';
import { mockNvd, NVD_KEY, nvdRecord } from '../testing/mockNvd';
import { SourceRig } from '../testing/sourceRig';

const DAY = 86_400_000;
let rig;
afterEach(() => rig.stop());

async function start(records, pageSize, environment) {
  rig = await SourceRig.start(environment);
  return (rig.mock.answer = mockNvd(records, () => rig.server.clock.now, pageSize));
}
const many = (count, modified) => Array.from({ length: count }, (_, n) => nvdRecord(n, modified));
const asked = (name) => rig.mock.asked.splice(0).map(({ url }) => url.searchParams.get(name));
const cursor = async () =>
  (
    await rig.server.installation.db
      .selectFrom('source_marks')
      .select('value')
      .where('name', '=', 'cursor')
      .executeTakeFirst()
  )?.value;
const cveCount = async () =>
  (await (await rig.server.caller()).get('{ cves { totalCount } }')).totalCount;

describe('NVD', () => {
  it.each([
    ['without a key', {}, 8, 6200],
    ['with a key', { FARWATCH_NVD_API_KEY: NVD_KEY }, 55, 620],
  ])('pages %s, never over the rate limit', async (_how, environment, count, gap) => {
    await start(many(count), 1, environment);
    expect(await rig.sync('nvd')).toMatchObject({ added: count, error: null });
    expect(asked('startIndex')).toEqual(Array.from({ length: count }, (_, n) => String(n)));
    expect(new Set(rig.sleeps)).toEqual(new Set([gap]));
    expect(await cveCount()).toBe(count);
  });

  it('covers 200 days in two overlapping windows', async () => {
    const records = many(1);
    await start(records);
    await rig.sync('nvd');
    const before = await cursor();
    rig.pass(200 * DAY);
    const now = rig.server.clock.now.toISOString();
    records.push(nvdRecord(1, '2026-06-15T11:30:00.000'), nvdRecord(2, '2026-12-30T00:00:00.000'));

    expect(await rig.sync('nvd')).toMatchObject({ added: 2, error: null });
    const windows = rig.mock.asked.slice(1).map(({ url }) => Object.fromEntries(url.searchParams));
    expect(windows).toHaveLength(2);
    expect(windows[0].lastModStartDate < before).toBe(true);
    expect(windows[1].lastModStartDate < windows[0].lastModEndDate).toBe(true);
    expect([windows[1].lastModEndDate, await cursor()]).toEqual([now, now]);
  });

  it("shows a 404's reason without the key, and leaves the cursor at the last stored window", async () => {
    const nvd = await start(many(1), 2000, { FARWATCH_NVD_API_KEY: NVD_KEY });
    await rig.sync('nvd');
    const before = await cursor();
    rig.pass(200 * DAY);
    const refuse = (_asked, response) =>
      response.writeHead(404, { message: `Invalid apiKey ${NVD_KEY}.` }).end();
    rig.mock.answer = refuse;
    expect((await rig.sync('nvd')).error).toMatch(/answered HTTP 404: Invalid apiKey …\.$/);
    expect(await cursor()).toBe(before);

    rig.mock.asked.length = 0;
    rig.mock.answer = (...call) => (rig.mock.asked.length === 1 ? nvd : refuse)(...call);
    await rig.sync('nvd');
    expect(await cursor()).toBe(asked('lastModEndDate')[0]);
  });

  it('backs off after 403, 503 and 429, and waits as long as it is asked to', async () => {
    const nvd = await start(many(1), 2000, { FARWATCH_NVD_API_KEY: NVD_KEY });
    const faults = [[403], [503], [429, { 'retry-after': '90' }]];
    rig.mock.answer = (request, response) =>
      faults.length > 0 ? response.writeHead(...faults.shift()).end() : nvd(request, response);
    expect(await rig.sync('nvd')).toMatchObject({ added: 1, error: null });
    expect(rig.sleeps).toEqual([4000, 8000, 90_000]);
  });

  it('keeps the pages of a first load that failed, and goes on from there', async () => {
    const nvd = await start(many(6), 2);
    rig.mock.answer = (request, response) =>
      rig.mock.asked.length > 2 ? response.writeHead(503).end() : nvd(request, response);
    expect((await rig.sync('nvd')).error).toContain('HTTP 503 (tried 6 times)');
    expect([await cveCount(), await cursor()]).toEqual([4, undefined]);

    rig.mock.asked.length = 0;
    rig.mock.answer = nvd;
    expect(await rig.sync('nvd')).toMatchObject({ added: 2, unchanged: 0, error: null });
    expect(asked('startIndex')).toEqual(['4', '0']);
  });

  it('misses no record when an earlier one leaves the window between pages', async () => {
    const records = [];
    const nvd = await start(records, 2);
    await rig.sync('nvd');
    rig.pass(DAY);
    records.push(...many(5, '2026-06-16T00:00:00.000'));
    rig.mock.answer = (...call) => {
      nvd(...call);
      records[0] = nvdRecord(0, '2026-07-01T00:00:00.000');
    };
    expect(await rig.sync('nvd')).toMatchObject({ added: 5, error: null });
  });

  it.each([
    ['<html>Down for maintenance</html>', 'is not JSON'],
    ['{"totalResults":9,"vulnerabilities":[]}', 'an empty page at record 0 of 9'],
  ])('sets no cursor on the reply %s', async (body, reason) => {
    await start([]);
    rig.mock.answer = (_asked, response) => response.end(body);
    expect((await rig.sync('nvd')).error).toContain(reason);
    expect(await cursor()).toBeUndefined();
  });

  it.skipIf(lacksFeeds)('stores a published page', async () => {
    const page = readFileSync(feedPath('nvd/api-2.0/modified-2023-11-15/page-0000.json.gz'));
    const { vulnerabilities } = JSON.parse(gunzipSync(page));
    await start(vulnerabilities, 200);
    const added = vulnerabilities.length;
    expect(await rig.sync('nvd')).toMatchObject({ added, rejected: 0, error: null });
  });
});
