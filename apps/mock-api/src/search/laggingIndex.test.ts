import { afterAll, beforeAll, expect, it } from 'vitest';
import { writeSetting } from '../database/settings';
import { titlesFound } from '../modules/publishing/testing';
import { removeReport } from '../modules/reports/deletion';
import { settle } from '../settle';
import { report } from '../testing/drafts';
import { TestServer } from '../testing/testServer';
import { queueForIndexing } from './indexQueue';
import { restartIfStranger } from './restartIfStranger';

let server, db, reader;
beforeAll(async () => {
  server = await TestServer.start();
  db = server.installation.db;
  await server.addOrganisation('Alder');
  await server.store(['Kept', 'Removed', 'Readdressed'].map((one) => report(one, { tags: [one] })));
  reader = await server.caller('CNTNT', 'Alder');
});
afterAll(() => server.stop());

const SEARCH =
  '{ reports(facets: ["tag"]) { totalCount content { title } facets { values { value } } } }';
const idOf = async (title) =>
  (await db.selectFrom('reports').select('id').where('title', '=', title).execute())[0].id;

it('counts no report that the reader has lost, though the index still holds it', async () => {
  expect((await reader.get(SEARCH)).totalCount).toBe(3);
  const [kept, readdressed] = [await idOf('Kept'), await idOf('Readdressed')];
  await removeReport(db, await idOf('Removed'));
  await db.deleteFrom('report_subscriptions').where('report_id', '=', readdressed).execute();
  await queueForIndexing(db, 'reports', [kept, readdressed]);
  expect(await reader.get(SEARCH)).toEqual({
    totalCount: 1,
    content: [{ title: 'Kept' }],
    facets: [{ values: [{ value: 'Kept' }] }],
  });
});

it("refuses searches while another installation's index is being replaced", async () => {
  await writeSetting(db, 'index_id', 'another');
  expect(await restartIfStranger(server.installation)).toBe(true);
  expect((await reader.ask(SEARCH)).errors[0].message).toContain('being rebuilt');
  await settle(server.installation);
  expect(await titlesFound(reader)).toEqual(['Kept']);
});

it('rebuilds an index that is ahead of restored records', async () => {
  const id = await idOf('Kept');
  const values = { title: 'From a later day' };
  const documents = [{ id, tieBreak: 0, values, numbers: {} }];
  const later = { collection: 'reports', ids: [id], documents, sequence: 1_000_000 };
  await server.installation.indexWriter.apply(later);
  await server.store([report('After the restore')]);
  expect(await titlesFound(reader)).toEqual(['After the restore', 'Kept']);
});
