import { afterAll, beforeAll, expect, it } from 'vitest';
import { Author, titlesFound } from '../modules/publishing/testing';
import { TestServer } from '../testing/testServer';

let server: TestServer, admin: Author, subscriptionIds: string[];
beforeAll(async () => {
  server = await TestServer.start();
  await server.addOrganisation('Alder');
  await server.caller('CNTNT', 'Alder');
  admin = new Author(await server.caller());
  subscriptionIds = [await admin.idOf('Public')];
});
afterAll(() => server.stop());

it('publishes and announces once a report that is sent again with its upload', async () => {
  const { uploadId } = await admin.upload('a.md', '# Otter\n\nSeen at bad[.]example today.');
  const send = () => admin.publish({ subscriptionIds }, { uploadId, key: 'otter', notify: true });
  const first = await send();
  expect(await server.mail()).not.toEqual([]);
  expect(await send()).toEqual(first);
  expect([await titlesFound(admin.caller, 'otter'), await server.mail()]).toEqual([['Otter'], []]);
});

it('stores one of two that arrive together', async () => {
  const send = () => admin.publish({ title: 'Mink', subscriptionIds }, { key: 'mink' });
  await Promise.allSettled([send(), send()]);
  expect(await titlesFound(admin.caller, 'mink')).toEqual(['Mink']);
});

it("refuses other content under a key, and keeps users' keys apart", async () => {
  const { id } = await admin.draft({ title: 'Stoat' }, { key: 'stoat' });
  await expect(admin.draft({ title: 'Ermine' }, { key: 'stoat' })).rejects.toThrow(
    /409.*did arrive/,
  );
  const colleague = new Author(await server.caller());
  expect((await colleague.draft({ title: 'Stoat' }, { key: 'stoat' })).id).not.toBe(id);
});

it('publishes a draft whose reply was lost, but never brings back a withdrawn report', async () => {
  const form = { title: 'Vole', subscriptionIds };
  const { id } = await admin.publish(form, { key: 'vole', publish: false });
  expect(await admin.publish(form, { key: 'vole' })).toMatchObject({ id, state: 'published' });
  await admin.withdraw(id);
  await expect(admin.publish(form, { key: 'vole' })).rejects.toThrow(/^409/);
});

it('accepts an edit that is sent again', async () => {
  const { id, revision } = await admin.publish({ title: 'Shrew', subscriptionIds });
  const send = () => admin.get(`/ingestion/${id}`, 'PUT', { revision, form: { title: 'Mole' } });
  const first = await send();
  expect(await send()).toEqual(first);
});
