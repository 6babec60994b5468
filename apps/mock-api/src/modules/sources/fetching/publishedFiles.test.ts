import { readdirSync, readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { afterEach, beforeEach, describe, expect, it } from 'vitest';
import { feedPath, lacksFeeds } from '../../../testing/feeds';
import { addFeed } from '../editing';
import { files } from '../testing/mockServer';
import { SourceRig } from '../testing/sourceRig';

const read = (path) => readFileSync(feedPath(path));
let rig;
beforeEach(async () => {
  rig = await SourceRig.start({ FARWATCH_SOURCES_ALLOW_PRIVATE: '127.0.0.1' });
});
afterEach(() => rig.stop());

describe.skipIf(lacksFeeds)('published files', () => {
  it.each([
    ['kev', '/kev.json', 'kev/known_exploited_vulnerabilities.json'],
    ['epss', '/epss.csv.gz', 'epss/epss_scores-2025-12-26-head.csv'],
  ])('%s is stored once, and then not sent again', async (source, at, path) => {
    rig.mock.answer = files({ [at]: read(path) });
    const first = await rig.sync(source);
    expect(first).toMatchObject({ rejected: 0, error: null });
    expect(first.added).toBeGreaterThan(10);
    expect(await rig.sync(source)).toMatchObject({ added: 0, unchanged: 0, error: null });
  });

  it('one ATT&CK domain is stored though the others are missing', async () => {
    const ics = gunzipSync(read('attack/ics-attack.json.gz'));
    rig.mock.answer = files({ '/attack/ics-attack/ics-attack.json': ics });
    const run = await rig.sync('attack');
    expect(run.added).toBeGreaterThan(50);
    expect(run.rejected).toBe(0);
    expect(run.error).toMatch(/HTTP 404\. Not stored: enterprise-attack\S+, mobile-attack\S+\.$/);
  });

  it('the galaxies give dossiers', async () => {
    const clusters = readdirSync(feedPath('misp-galaxy/clusters')).map((name) => [
      `/galaxy/${name.replace('.gz', '')}`,
      read(`misp-galaxy/clusters/${name}`),
    ]);
    rig.mock.answer = files(Object.fromEntries(clusters));
    expect(await rig.sync('galaxy')).toMatchObject({ rejected: 0, error: null });
    const { totalCount } = await (await rig.server.caller()).get('{ dossiers { totalCount } }');
    expect(totalCount).toBeGreaterThan(900);
  });

  it("a MISP feed gives a report for each of its manifest's events", async () => {
    const names = readdirSync(feedPath('misp-feeds/infoblox'));
    const contents = names.map((name) => [`/feed/${name}`, read(`misp-feeds/infoblox/${name}`)]);
    rig.mock.answer = files(Object.fromEntries(contents));
    const feed = { name: 'Feed', address: `${rig.mock.url}/feed`, subscription: 'Public' };
    await addFeed(rig.server.installation.db, feed, rig.settings);
    const added = Object.keys(JSON.parse(read('misp-feeds/infoblox/manifest.json'))).length;
    expect(await rig.sync('feed')).toMatchObject({ added, error: null });
  });
});
