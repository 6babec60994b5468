import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { FEED_PATHS } from '@farwatch/domain';
import { describe, expect, it } from 'vitest';
import { titlesFound } from '../modules/publishing/testing';
import { farwatch } from '../testing/builtCommand';
import { contentsOf, countOf, domainList, nvdFeed } from './testing/contents';
import { CAN_LIMIT, copyOf, fileOf, limitFileSize, prepare, serve, start } from './testing/rig';

const MB = 1024 * 1024;
const FULL = [507, { code: 'DISK_FULL', message: expect.stringContaining('disk is full') }];

describe.skipIf(!CAN_LIMIT)('on a full disk', { timeout: 180_000 }, () => {
  it('an import stops and says why, and ends as if uninterrupted once there is room', async () => {
    const files = [fileOf('hosts.txt', domainList(100)), fileOf('nvd.json', nvdFeed(6000))];
    const { folder } = await prepare();
    const untroubled = copyOf(folder);
    const run = start(folder, ['import', ...files]);
    limitFileSize(run, MB);
    const { status, stdout, stderr } = await run.ended;
    expect([status, stdout]).toEqual([1, '']);
    expect(stderr).toMatch(/^error: The disk is full.*Make room/m);
    expect(countOf(folder, 'source_records')).toSatisfy((count) => count > 0 && count < 6000);

    for (const one of [folder, untroubled])
      expect((await farwatch(one, 'import', ...files)).status).toBe(0);
    expect(await contentsOf(folder)).toEqual(await contentsOf(untroubled));
  });

  it('a server refuses writes and uploads, goes on reading, and recovers without a restart', async () => {
    const prepared = await prepare();
    const { run, admin, other, temporary } = await serve(prepared);
    const subscriptionIds = [await admin.idOf('Public')];
    const { id } = await admin.publish({ title: 'Before', subscriptionIds });

    limitFileSize(run, 1);
    const file = Buffer.from('# Upload\n\nSome text.');
    for (const [path, body] of [
      ['/ingestion', { form: { title: 'Refused' } }],
      ['/ingestion/file?name=a.md', file],
      ['/service_request/attachment?name=a.txt', file],
      ['/sources/nvd/upload?name=a.json', file],
    ]) {
      expect(await admin.call('POST', path, body), path).toEqual(FULL);
    }
    const { errors } = await admin.caller.ask(
      'mutation { pasteOwnedProducts(text: "Gate 1") { __typename } }',
    );
    expect(errors).toMatchObject([{ extensions: { code: 'DISK_FULL' } }]);
    await run.printed('stderr', /The disk is full/);
    // The first use of this token, and of a feed, would be noted.
    expect(await titlesFound(other.caller)).toEqual(['Before']);
    for (const path of [
      `/api/ingestion/${id}`,
      '/api/health',
      `${FEED_PATHS.blockLists}/domain.txt`,
    ])
      expect((await other.caller.fetch(path)).status, path).toBe(200);

    limitFileSize(run, 'unlimited');
    const { uploadId } = await admin.upload('a.md', file);
    await admin.publish({ subscriptionIds }, { uploadId });
    expect(await titlesFound(admin.caller)).toEqual(['Before', 'Upload']);
    expect(countOf(prepared.folder, 'drafts')).toBe(0);

    limitFileSize(run, 8 * MB);
    const large = Buffer.alloc(8 * MB + 10, ' ');
    expect(await admin.call('POST', '/sources/nvd/upload?name=a.json', large)).toEqual(FULL);
    expect(JSON.stringify(await admin.get('/sources'))).toContain('disk is full');
    expect(readdirSync(temporary)).toEqual([]);
  });

  it('a report that is stored, but finds no room in the index, is found, once, when it is sent again', async () => {
    const prepared = await prepare();
    const { run, admin } = await serve(prepared);
    const subscriptionIds = [await admin.idOf('Public')];
    // Random words take several times more room in the index than in the records.
    const words = Array.from({ length: 40_000 }, (_, at) => (at * 7919 + 1e8).toString(36));
    const form = { title: 'Wordy', subscriptionIds, markdown: words.join(' ') };

    const logged = statSync(join(prepared.folder, 'records.db-wal')).size;
    limitFileSize(run, logged + 0.75 * MB);
    await expect(admin.publish(form, { key: 'once' })).rejects.toThrow(/^507/);
    expect([countOf(prepared.folder, 'reports'), await titlesFound(admin.caller)]).toEqual([1, []]);

    limitFileSize(run, 'unlimited');
    await admin.publish(form, { key: 'once' });
    expect(await titlesFound(admin.caller, words[999])).toEqual(['Wordy']);
  });
});
