import { once } from 'node:events';
import { createServer } from 'node:http';
import { inspect } from 'node:util';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { EVERYTHING } from '../engine';
import { connectOpenSearch } from './connect';

// Answers that a healthy single node cannot be made to give.
let answer, asked, address;
const server = createServer((request, reply) => {
  asked = request;
  const [status, body] = answer;
  reply.writeHead(status).end(typeof body === 'string' ? body : JSON.stringify(body));
});
beforeAll(async () => {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  address = `127.0.0.1:${server.address().port}`;
});
afterAll(() => server.close());

const WHOLE = { timed_out: false, _shards: { failed: 0 }, hits: { total: { value: 7 } } };

async function search(url = `http://ann:hunter2@${address}`) {
  const { engine } = await connectOpenSearch(url);
  return engine.search({ collection: 'cves', visible: EVERYTHING, query: EVERYTHING });
}

it('takes the credentials and the name of the index from the URL', async () => {
  answer = [200, WHOLE];
  expect((await search(`http://ann:p%40ss:100%@${address}/intel/`)).total).toBe(7);
  expect(asked.url).toMatch(/^\/intel\/_search/);
  expect(asked.headers.authorization).toBe(`Basic ${btoa('ann:p@ss:100%')}`);
});

it.each([
  ['a failed shard', [200, { ...WHOLE, _shards: { failed: 1 } }], 'UNAVAILABLE'],
  ['a search cut short', [200, { ...WHOLE, timed_out: true }], 'TOO_COSTLY'],
  ['a wrong password', [401, 'Unauthorized'], 'UNAVAILABLE'],
  ["a proxy's page", [200, '<html>'], 'UNAVAILABLE'],
])('gives no count after %s, and never shows the password', async (_, given, code) => {
  answer = given;
  const error = await search().catch((thrown) => thrown);
  expect(error.code).toBe(code);
  expect(inspect(error)).not.toContain('hunter2');
});

it.each(['/Capitals', '/two/parts', '/far*', '/_all'])('refuses %s as a name', async (path) => {
  await expect(search(`http://ann:hunter2@${address}${path}`)).rejects.toThrow(
    /^FARWATCH_SEARCH_URL must be(?!.*hunter2)/,
  );
});
