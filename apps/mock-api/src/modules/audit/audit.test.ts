import { afterEach, beforeEach, expect, it } from 'vitest';
import { readConfig } from '../../config';
import { DAY_MS } from '../../database/times';
import { actor, cve } from '../../testing/drafts';
import { Author } from '../publishing/testing';
import { SourceRig } from '../sources/testing/sourceRig';
import { pruneAuditLog } from './prune';
import { audit } from './record';

let rig, server, admin;
beforeEach(async () => {
  rig = await SourceRig.start({ FARWATCH_SOURCES_ALLOW_PRIVATE: '127.0.0.1' });
  server = rig.server;
  admin = await server.caller();
});
afterEach(() => rig.stop());

/** The oldest first. */
async function entries(action: string) {
  const { content } = await admin.get(
    `{ auditLog(action: "${action}") { content { actor subject detail } } }`,
  );
  return content.reverse().map((entry) => [entry.actor, entry.subject, entry.detail]);
}

it('records changes to sources, without their secrets', async () => {
  const author = new Author(admin);
  const feed = { name: 'Harbour ISAC', address: rig.mock.url, subscription: 'Gold' };
  const { sources } = await author.get('/sources', 'POST', feed);
  const path = `/sources/${sources.find(({ name }) => name === feed.name).id}`;
  await author.get(path, 'PUT', { token: 'hush' });
  await author.get(`${path}/upload?name=list.txt`, 'POST', Buffer.from('a.example\n'));
  await Promise.all(rig.started);
  await author.get(path, 'DELETE');
  expect((await author.call('DELETE', path))[0]).toBe(404);
  expect(await entries('sourceChanged')).toEqual(
    ['Added', 'Changed: token', 'File uploaded', 'Removed'].map((what) => [
      admin.email,
      feed.name,
      what,
    ]),
  );
});

it('records edits to dossiers and CVEs, and not those refused', async () => {
  await server.store([actor('Grey Moth'), cve('CVE-2099-0001')]);
  const edit = `mutation {
    updateDossier(id: "grey-moth", changes: { summary: "Quiet." }) { id }
    updateCveNicknames(cveId: "CVE-2099-0001", nicknames: ["GateCrash"]) }`;
  await expect((await server.caller('CNTNT')).get(edit)).rejects.toThrow('FORBIDDEN');
  await admin.get(edit);
  expect(await entries('dossierEdited')).toEqual([[admin.email, 'Grey Moth', null]]);
  expect(await entries('cveEdited')).toEqual([
    [admin.email, 'CVE-2099-0001', expect.stringContaining('GateCrash')],
  ]);
});

it("records the download of a report's file and of an actor's layer", async () => {
  await server.store([actor('Grey Moth')]);
  await server.addOrganisation('Acme');
  const [author, reader] = [new Author(admin), await server.caller('CNTNT', 'Acme')];
  const { uploadId } = await author.upload('note.md', '# Loader\n\nSome words, and more words.');
  const form = { title: 'Loader', subscriptionIds: [await author.idOf('Public')] };
  const { id } = await author.publish(form, { uploadId });
  for (const path of [
    `reports/${id}/file`,
    'reports/none/file',
    'export/actors/grey-moth/layer.json',
  ])
    await (await reader.fetch(`/api/${path}`)).text();
  expect(await entries('fileDownloaded')).toEqual([
    [reader.email, 'Loader', 'note.md'],
    [reader.email, 'Grey Moth', expect.stringMatching(/^grey-moth-.*\.json$/)],
  ]);
});

it('keeps entries for ever, or for the days that are set', async () => {
  const { installation } = server;
  await installation.db.transaction().execute(async (db) => {
    for (let count = 0; count < 2001; count++)
      await audit({ ...installation, db }, 'cveEdited', 'Old');
  });
  rig.pass(DAY_MS);
  await audit(installation, 'cveEdited', 'Just young enough');
  rig.pass(30 * DAY_MS);
  await pruneAuditLog({ ...installation, config: readConfig({}) });
  expect(await admin.get('{ auditLog { totalCount } }')).toEqual({ totalCount: 2002 });
  await pruneAuditLog({ ...installation, config: readConfig({ FARWATCH_AUDIT_DAYS: '30' }) });
  expect(await entries('cveEdited')).toEqual([[null, 'Just young enough', null]]);
  for (const FARWATCH_AUDIT_DAYS of ['0', '-1', '1.5', '1y'])
    expect(() => readConfig({ FARWATCH_AUDIT_DAYS })).toThrow(
      'FARWATCH_AUDIT_DAYS is a whole number',
    );
});
