import { FEED_PATHS, TAXII_COLLECTION_ID } from '@farwatch/domain';
import { openInstallation } from '../src/installation';
import { ANALYST, farwatch, serve, type Server } from './command';
import { printTimings, time } from './timing';

const MANIFEST = `${FEED_PATHS.misp}/manifest.json`;
const DOMAINS = `${FEED_PATHS.blockLists}/domain.txt`;
const OBJECTS = `${FEED_PATHS.taxiiRoot}/collections/${TAXII_COLLECTION_ID}/objects/`;
const SAMPLE_EVERY_MS = 20;
const POLLS = 30;

/** So that the first read is a first read, also on data that an earlier run has used. */
async function forgetLedgers(folder: string): Promise<void> {
  const installation = await openInstallation(folder);
  for (const table of ['feed_objects', 'feed_entries'] as const)
    await installation.db.deleteFrom(table).execute();
  await installation.close();
}

/** `task` gives the bytes that it read. */
async function printRead(server: Server, name: string, task: () => Promise<number>): Promise<void> {
  let peak = server.megabytes() ?? NaN;
  const sampler = setInterval(
    () => (peak = Math.max(peak, server.megabytes() ?? NaN)),
    SAMPLE_EVERY_MS,
  );
  const started = performance.now();
  const bytes = await task().finally(() => clearInterval(sampler));
  const seconds = (performance.now() - started) / 1000;
  console.log(
    `| ${name} | ${(bytes / 2 ** 20).toFixed(1)} | ${seconds.toFixed(1)} | ${peak.toFixed(0)} |`,
  );
}

/** On a server of its own, so that the memory is the feeds' alone. */
export async function benchFeeds(folder: string): Promise<void> {
  await forgetLedgers(folder);
  const authorization = `Bearer ${farwatch(folder, ['token', 'create', ANALYST.email]).output}`;
  const server = await serve(folder);
  async function get(path: string, status = 200, headers = {}): Promise<Response> {
    const reply = await fetch(server.url + path, { headers: { authorization, ...headers } });
    if (reply.status !== status)
      throw new Error(`${path} gave ${reply.status}: ${await reply.text()}`);
    return reply;
  }
  const sizeOf = async (path: string): Promise<number> =>
    (await (await get(path)).arrayBuffer()).byteLength;

  console.log(
    `### Feeds\n\nThe idle server holds ${server.megabytes()?.toFixed(0) ?? 'unknown'} MB.\n`,
  );
  console.log('| Read | MB sent | Seconds | Peak server MB |\n| --- | ---: | ---: | ---: |');
  await printRead(server, "An organisation's first manifest, which fills its ledger", () =>
    sizeOf(MANIFEST),
  );
  await printRead(server, 'The manifest again', () => sizeOf(MANIFEST));
  await printRead(server, 'hashes.csv', () => sizeOf(`${FEED_PATHS.misp}/hashes.csv`));
  const uuids = Object.keys((await (await get(MANIFEST)).json()) as object);
  await printRead(server, `All ${uuids.length} MISP events`, async () => {
    let bytes = 0;
    for (const uuid of uuids) bytes += await sizeOf(`${FEED_PATHS.misp}/${uuid}.json`);
    return bytes;
  });
  let [addedAfter, objects] = ['2000-01-01T00:00:00Z', 0];
  await printRead(server, 'The whole TAXII collection, 5,000 to a page', async () => {
    for (let bytes = 0; ;) {
      const reply = await get(`${OBJECTS}?limit=5000&added_after=${addedAfter}`);
      const text = await reply.text();
      const page = JSON.parse(text) as { more: boolean; objects?: unknown[] };
      addedAfter = reply.headers.get('x-taxii-date-added-last') ?? addedAfter;
      objects += page.objects?.length ?? 0;
      bytes += Buffer.byteLength(text);
      if (!page.more) return bytes;
    }
  });
  await printRead(server, 'The block list of domains', () => sizeOf(DOMAINS));
  console.log(`\nThe collection has ${objects} objects.`);

  async function timeUnchanged(name: string, path: string) {
    const reply = await get(path);
    await reply.arrayBuffer();
    return time(name, POLLS, () => get(path, 304, { 'if-none-match': reply.headers.get('etag') }));
  }
  printTimings([
    await timeUnchanged('Unchanged MISP manifest', MANIFEST),
    await timeUnchanged('Unchanged block list', DOMAINS),
    await time('TAXII poll with nothing new', POLLS, () =>
      sizeOf(`${OBJECTS}?added_after=${addedAfter}`),
    ),
  ]);
  await server.stop();
}
