import { createHash } from 'node:crypto';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { FeedClient } from '../modules/feeds/testing';
import { Author, titlesFound } from '../modules/publishing/testing';
import { affecting } from '../testing/cveDrafts';
import { cve, report } from '../testing/drafts';
import { TestServer } from '../testing/testServer';

// Where SQLite and PostgreSQL differ unless told otherwise. These run on both.

let server, db;
beforeAll(async () => {
  server = await TestServer.start();
  db = server.installation.db;
});
afterAll(() => server.stop());

/** PostgreSQL would compress a repeated letter until it fitted an index. */
const noise = (length: number): string =>
  createHash('shake256', { outputLength: length / 2 }).digest('hex');

async function stored(prefix: string, values: string[]) {
  const rows = values.map((value, at) => ({ name: `${prefix}${at}`, value }));
  await db.insertInto('settings').values(rows).execute();
  const names = rows.map(({ name }) => name);
  return db.selectFrom('settings').select('value').where('name', 'in', names);
}
const valuesOf = async (query) => (await query.execute()).map(({ value }) => value);

it('keeps any character, and orders text by its bytes', async () => {
  const inOrder = [
    '',
    '\0',
    '\0a',
    '\x01',
    '\x01\x01',
    '\x02',
    '"{,}\\',
    'B',
    'NULL',
    '_',
    'a',
    'é',
    '😀',
  ];
  const all = await stored('order', inOrder.toReversed());
  expect(await valuesOf(all.orderBy('value'))).toEqual(inOrder);
  expect(await valuesOf(all.where('value', 'in', inOrder).orderBy('value'))).toEqual(inOrder);
  expect(await valuesOf(all.where('value', '=', '\0a'))).toEqual(['\0a']);
  expect(await valuesOf(await stored('half', ['a\ud83db']))).toEqual(['a\ufffdb']);
});

it('ignores the case of ASCII letters only', async () => {
  const all = (await stored('case', ['ÉTÉ', 'été', 'a\\B'])).orderBy('value');
  expect(await valuesOf(all.where('value', 'like', 'Ét%'))).toEqual(['ÉTÉ']);
  expect(await valuesOf(all.where('value', 'like', 'A\\b'))).toEqual(['a\\B']);
  const lowered = all.where(({ eb, fn, val }) =>
    eb(fn('lower', ['value']), '=', fn('lower', [val('ÉtÉ')])),
  );
  expect(await valuesOf(lowered)).toEqual(['ÉTÉ']);
});

it('takes empty lists, large integers and fractions', async () => {
  const value = Number.MAX_SAFE_INTEGER;
  await db.insertInto('counters').values({ name: 'large', value }).execute();
  const large = db.selectFrom('counters').where('name', '=', 'large');
  const found = (...condition) => valuesOf(large.select('value').where(...condition));
  expect(await found('value', 'in', [])).toEqual([]);
  expect(await found('value', 'not in', [])).toEqual([value]);
  expect(await found('value', 'in', [0.5, 1e30, value])).toEqual([value]);
  expect(await found('value', '>', 0.5)).toEqual([value]);
  expect(await valuesOf(large.select(({ fn }) => fn.sum('value').as('value')))).toEqual([value]);
});

it('stores, finds, watches, feeds and retracts the longest indicators', async () => {
  const urls = ['a', 'b'].map((end) => `https://long.example/${noise(8000)}${end}`);
  await server.store([report('Long addresses', { iocs: [...urls, 'https://short.example/x'] })]);
  const admin = await server.caller();
  const post = async (path, body) => (await admin.fetch(path, { method: 'POST', body })).json();
  expect((await post('/api/ioc/look-up', urls[1])).iocs).toMatchObject([{ status: 'MATCHED' }]);
  const watching = JSON.stringify({ text: urls.join('\n') });
  expect(await post('/api/ioc/watched', watching)).toMatchObject({ added: 2 });
  expect(await post('/api/ioc/watched', watching)).toMatchObject({ alreadyWatched: 2 });

  const feed = new FeedClient(admin);
  const indicators = async () => (await feed.poll()).filter(({ type }) => type === 'indicator');
  expect(await feed.blockList('url')).toEqual([...urls, 'https://short.example/x']);
  expect(await indicators()).toHaveLength(3);
  const { content } = await admin.get('{ reports { content { id } } }');
  await new Author(admin).withdraw(content[0].id);
  expect((await indicators()).map(({ revoked }) => revoked)).toEqual([true, true, true]);
});

it('takes a CVE that lists a thousand models as one product', async () => {
  await server.store([cve('CVE-2099-0001', affecting(`acme:${noise(6000)}`))]);
  expect(await db.selectFrom('known_products').select('key').execute()).toHaveLength(1);
});

it('publishes and finds a report with a NUL and half a surrogate pair in it', async () => {
  const author = new Author(await server.caller());
  const subscriptionIds = [await author.idOf('Public')];
  const form = { title: 'Petrel', markdown: 'Shear\0water \ud83d notes', subscriptionIds };
  const { id } = await author.publish(form);
  expect((await author.open(id)).form.markdown).toMatch(/^Shear\0?water \ufffd notes$/);
  expect(await titlesFound(author.caller, 'notes')).toEqual(['Petrel']);
});
