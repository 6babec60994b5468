import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { serve } from '@hono/node-server';
import { afterEach, beforeEach, describe, expect, it, onTestFinished } from 'vitest';
import type { ImportRecord, IocDraft, ReportDraft } from '../../import/records';
import { runImport } from '../../import/runImport';
import { EVERY_IOC } from '../../testing/everyIoc';
import { lacksSchemas, mispProblems, stixProblems } from '../../testing/schemas';
import { PUBLIC, TestServer } from '../../testing/testServer';
import { factsOf } from '../reports/facts';
import { SourceRig } from '../sources/testing/sourceRig';
import { createTokenFor } from '../tokens/createTokenFor';
import { FeedClient } from './testing';

const LANTERN: Omit<ReportDraft, 'iocs'> = {
  key: 'lantern',
  format: 'markdown',
  title: 'Lantern "season" דוח',
  reportId: 'RR-2026-001',
  type: 'RR',
  summary: `A *loader* (Citation: none).\n\n${'It goes on. '.repeat(40)}The end.`,
  markdown: 'The text.',
  publishedAt: '2026-03-01T23:30:00.000Z',
  publisher: 'Example Labs',
  tlp: 'AMBER+STRICT',
  priority: 'Medium',
  tags: ['loader', 'spear-phishing'],
  categories: ['Espionage'],
  sectors: ['Energy'],
  regions: ['Norway', 'Western Europe'],
  cveIds: ['CVE-2099-0001'],
  techniqueIds: ['T1059.001'],
  actorNames: ['Paper Heron'],
};

const edition = (version: string, iocs: readonly IocDraft[]): ImportRecord => ({
  kind: 'report',
  place: '',
  version,
  report: { ...LANTERN, iocs },
});

let first: TestServer;
let second: TestServer;
let client: FeedClient;

beforeEach(async () => {
  [first, second] = [await TestServer.start(), await TestServer.start()];
  client = new FeedClient(await first.caller());
  await first.store([edition('1', EVERY_IOC)]);
});
afterEach(() => Promise.all([first.stop(), second.stop()]));

async function heldBy({ installation: { db } }: TestServer) {
  const reports = await db
    .selectFrom('reports')
    .select([
      'title',
      'report_id',
      'type',
      'summary',
      'published_at',
      'publisher',
      'tlp',
      'priority',
      'facts',
    ])
    .where('ioc_count', '>', 0)
    .execute();
  return {
    reports: reports.map((row) => ({ ...row, facts: { ...factsOf(row), format: null } })),
    iocs: await db
      .selectFrom('report_iocs')
      .select(['type', 'value', 'confidence', 'comment', 'is_benign'])
      .orderBy('value')
      .execute(),
    dossiers: await db.selectFrom('dossiers').select('tag').execute(),
  };
}

const EXPORTS: Record<string, () => Promise<object[]>> = {
  'the MISP feed': async () => (await client.events()).map((Event) => ({ Event })),
  'the whole collection as a bundle': async () => [
    { type: 'bundle', id: 'bundle--1', objects: await new FeedClient(client.caller).poll() },
  ],
  'each poll, as pages of three objects': () => client.pollPages(3),
};

it.each(Object.entries(EXPORTS))(
  'a second Farwatch follows %s with nothing lost',
  async (_name, read) => {
    let round = 0;
    async function expectToFollow(count: number): Promise<void> {
      round += 1;
      const files = (await read()).map(
        (content, index) => [`${round}-${index}.json`, content] as const,
      );
      const { rejected } = await second.importFiles(Object.fromEntries(files.toReversed()));
      const held = await heldBy(second);
      expect([rejected, held.iocs.length]).toEqual([[], count]);
      expect(held).toEqual(await heldBy(first));
    }

    await expectToFollow(EVERY_IOC.length);
    await expectToFollow(EVERY_IOC.length);
    const edited = EVERY_IOC.slice(2).map((ioc, index) =>
      index < 4 ? { ...ioc, comment: undefined, isBenign: !ioc.isBenign } : ioc,
    );
    await first.store([edition('2', edited)]);
    await expectToFollow(edited.length);
    await first.installation.db.deleteFrom('reports').execute();
    await expectToFollow(0);
    await first.store([edition('3', EVERY_IOC.slice(0, 5))]);
    await expectToFollow(5);
    expect(await second.installation.db.selectFrom('reports').select('title').execute()).toEqual([
      { title: LANTERN.title },
    ]);
  },
);

it('imports a saved copy of the feed, with its manifest and hashes, as the reports alone', async () => {
  const names = [
    'manifest.json',
    'hashes.csv',
    ...(await client.events()).map(({ uuid }) => `${uuid}.json`),
  ];
  const folder = join(second.folder, 'feed');
  mkdirSync(folder);
  for (const name of names)
    writeFileSync(join(folder, name), await client.text(`/api/feeds/misp/${name}`));
  expect(await runImport(second.installation, [folder], PUBLIC)).toMatchObject({
    added: 1,
    rejected: [],
  });
  expect(await heldBy(second)).toEqual(await heldBy(first));
});

it('is followed as a live source, over HTTP and with a token for the feeds only', async () => {
  const listening = serve({
    fetch: first.app.fetch,
    hostname: '127.0.0.1',
    port: 0,
    overrideGlobalObjects: false,
  });
  onTestFinished(() => void listening.close());
  await once(listening, 'listening');
  const rig = await SourceRig.start({ FARWATCH_SOURCES_ALLOW_PRIVATE: '127.0.0.1/32' });
  onTestFinished(() => rig.stop());
  const source = {
    name: 'Upstream',
    address: `http://127.0.0.1:${(listening.address() as AddressInfo).port}/api/feeds/misp`,
    subscription: 'Public',
    tokenHeader: 'Authorization',
    token: await createTokenFor(first.installation, client.caller.email, { scope: 'feeds' }),
  };
  await (
    await rig.server.caller()
  ).fetch('/api/sources', { method: 'POST', body: JSON.stringify(source) });

  expect(await rig.sync('Upstream')).toMatchObject({ added: 1, error: null });
  expect(await heldBy(rig.server)).toEqual(await heldBy(first));
  await first.installation.db.deleteFrom('reports').execute();
  expect(await rig.sync('Upstream')).toMatchObject({ updated: 1, error: null });
  expect((await heldBy(rig.server)).iocs).toEqual([]);
});

describe.skipIf(lacksSchemas)('against the published schemas', () => {
  it('what is offered and what is retracted are valid', async () => {
    for (const isRetracted of [false, true]) {
      if (isRetracted) await first.installation.db.deleteFrom('reports').execute();
      const [objects, [Event]] = [await client.poll(), await client.events()];
      expect(objects.at(-1)?.revoked ?? false).toBe(isRetracted);
      expect([...stixProblems({ objects }), ...mispProblems({ Event })]).toEqual([]);
    }
  });
});
