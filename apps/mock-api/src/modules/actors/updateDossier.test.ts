import { afterEach, beforeEach, describe, expect, it } from 'vitest';
import { loadSample } from '../../sample/loadSample';
import { removeSample } from '../../sample/removeSample';
import { actor, report, sighting } from '../../testing/drafts';
import { TestServer, type Caller } from '../../testing/testServer';

const UPDATE = `mutation ($id: String!, $changes: DossierChanges, $revert: [DossierField!], $picture: String, $pick: Boolean) {
  updateDossier(id: $id, changes: $changes, revert: $revert, picture: $picture, isActorOfTheMonth: $pick) { id }
}`;
const PNG =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';
const base64 = (text: string): string => Buffer.from(text, 'latin1').toString('base64');

let server: TestServer;
let admin: Caller;
const update = (variables: object, id = 'grey-moth') => admin.get(UPDATE, { id, ...variables });
const read = (fields: string, id = 'grey-moth') =>
  admin.get(`{ userDossier(id: "${id}") { ${fields} } }`);
const countOf = async (list: string, term: string) =>
  admin.get(`query ($term: String!) { ${list}: $term) { totalCount } }`, { term });

beforeEach(async () => {
  server = await TestServer.start();
  admin = await server.caller();
  await server.store([
    actor('Grey Moth', { origin: 'Karsovia', summary: 'It spies.', aliases: ['Dustwing'] }),
    actor('Quiet Wren', { origin: 'Peru' }),
  ]);
});
afterEach(() => server.stop());

describe('an edit', () => {
  it('sets, clears and reverts fields', async () => {
    const relationships = [{ name: 'quiet wren', detail: 'Sells to' }];
    await update({
      changes: {
        priority: 'High',
        origin: ' DE ',
        summary: '',
        firstSeen: '2020-02-29',
        tools: [{ name: 'Lamp' }],
        relationships,
      },
    });
    const fields = 'priority isPriorityDerived origin summary firstSeen editedFields';
    expect(
      await read(
        `${fields} lastUpdated tools { name } relationships { relationship actor { tag } }`,
      ),
    ).toEqual({
      priority: 'High',
      isPriorityDerived: false,
      origin: 'Germany',
      summary: null,
      firstSeen: '2020-02-29T00:00:00.000Z',
      lastUpdated: '2026-06-15T12:00:00.000Z',
      tools: [{ name: 'Lamp' }],
      relationships: [{ relationship: 'Sells to', actor: { tag: 'quiet-wren' } }],
      editedFields: ['priority', 'origin', 'firstSeen', 'summary', 'tools', 'relationships'],
    });
    expect(
      await admin.get(
        '{ dossierEditing(id: "grey-moth") { values { origin relationships { name } } sourceValues { origin } } }',
      ),
    ).toEqual({
      values: { origin: 'Germany', relationships: [{ name: 'Quiet Wren' }] },
      sourceValues: { origin: 'Karsovia' },
    });

    await update({ revert: ['priority', 'summary', 'firstSeen', 'tools', 'relationships'] });
    expect(await read(fields)).toEqual({
      priority: 'Low',
      isPriorityDerived: true,
      origin: 'Germany',
      summary: 'It spies.',
      firstSeen: null,
      editedFields: ['origin'],
    });
  });

  it('reaches search, reports and sightings before it answers', async () => {
    await server.store([
      report('New name', { markdown: 'We saw Lamp Chaser again.' }),
      report('Old alias', { markdown: 'We saw Dustwing again.' }),
      report('Old name', { markdown: 'We saw Grey Moth again.' }),
      sighting('s1', { actorName: 'Lamp Chaser' }),
    ]);
    await update({ changes: { name: 'Ash Moth', aliases: ['Lamp Chaser'] } });

    expect(await read('tag primaryName aliases')).toEqual({
      tag: 'grey-moth',
      primaryName: 'Ash Moth',
      aliases: ['Grey Moth', 'Lamp Chaser'],
    });
    expect(await countOf('dossiers(query', 'chaser')).toEqual({ totalCount: 1 });
    expect(await countOf('dossiers(query', 'dustwing')).toEqual({ totalCount: 0 });
    expect(await countOf('sightings(searchTerm', 'actor_tag:grey-moth')).toEqual({ totalCount: 1 });
    const { content } = (await admin.get(
      '{ reports(searchTerm: "actor:ash") { content { title } } }',
    )) as { content: { title: string }[] };
    expect(content.map(({ title }) => title).sort()).toEqual(['New name', 'Old name']);
  });

  it('outlasts a newer edition, a merge under a better source, and that source’s retirement', async () => {
    const fields = 'origin summary hasImage';
    const { id } = (await update({ changes: { origin: 'Ostrevia' }, picture: PNG })) as {
      id: string;
    };
    await server.store([
      actor('Grey Moth', { origin: 'Chile', summary: 'Newer.', modified: '2026-02' }),
    ]);
    expect(await read(fields)).toEqual({ origin: 'Ostrevia', summary: 'Newer.', hasImage: true });

    const better = {
      key: 'best:1',
      catalogue: 'best',
      authority: 9,
      aliases: ['Grey Moth'],
      origin: 'Fiji',
    };
    await server.store([actor('APT 990', better)]);
    expect(await read(`tag ${fields}`, id)).toMatchObject({
      tag: 'apt-990',
      origin: 'Ostrevia',
      hasImage: true,
    });

    await update({ changes: { severity: 'Grave' }, revert: ['origin'] }, id);
    await server.store([actor('APT 990', { ...better, isRetired: true, modified: '2026-03' })]);
    expect(await read('tag origin severity', id)).toEqual({
      tag: 'grey-moth',
      origin: 'Chile',
      severity: 'Grave',
    });
  });

  it.each([
    [{ changes: { name: ' ' } }, 'name needs a letter or a digit'],
    [{ changes: { name: 'QUIET-WREN' } }, 'already named "Quiet Wren"'],
    [{ changes: { priority: 'Urgent' } }, 'High, Medium, Low or empty, not "Urgent"'],
    [{ changes: { firstSeen: '2023-02-29' } }, 'not "2023-02-29"'],
    [{ changes: { firstSeen: '2026-06-16' } }, 'lies in the future'],
    [{ changes: { techniques: ['T1059', 'phishing'] } }, 'not "PHISHING"'],
    [{ changes: { references: ['ftp://a.example'] } }, 'http and https'],
    [{ changes: { aliases: ['x'.repeat(101)] } }, 'at most 100 characters'],
    [
      { changes: { relationships: [{ name: 'Nobody', detail: 'Helps' }] } },
      '"Nobody" is not the name',
    ],
    [{ changes: { relationships: [{ name: 'Dustwing', detail: 'Helps' }] } }, 'related to itself'],
    [{ revert: ['severity'] }, 'both changed and reverted'],
    [{ picture: base64('<svg xmlns="http://www.w3.org/2000/svg"/>') }, 'not a PNG, JPEG or WebP'],
    [{ picture: base64('\xff\xd8\xff'.padEnd(2 ** 20 + 1)) }, 'at most 1 MB'],
  ])('stores nothing when a part is bad (%#)', async (bad, cause) => {
    const changes = { severity: 'Grave', ...('changes' in bad && bad.changes) };
    const { errors } = await admin.ask(UPDATE, { id: 'grey-moth', ...bad, changes });
    expect(errors?.[0]?.message).toContain(cause);
    expect(await read('severity editedFields')).toEqual({ severity: null, editedFields: [] });
  });

  it('serves a picture by its content’s type, until it is removed', async () => {
    const versions = new Set<unknown>();
    for (const [picture, type] of [
      [PNG, 'image/png'],
      [base64('\xff\xd8\xff\xe0'), 'image/jpeg'],
      [base64('RIFF\0\0\0\0WEBPVP8L'), 'image/webp'],
    ]) {
      await update({ picture });
      await update({ changes: { severity: type } });
      const reply = await admin.fetch('/api/images/actors/grey-moth');
      expect(reply.headers.get('content-type')).toBe(type);
      expect(Buffer.from(await reply.arrayBuffer()).toString('base64')).toBe(picture);
      versions.add(JSON.stringify(await read('imageVersion')));
    }
    expect(versions.size).toBe(3);
    await update({ picture: '' });
    expect((await admin.fetch('/api/images/actors/grey-moth')).status).toBe(404);
  });

  it('is for global admins alone', async () => {
    await server.addOrganisation('Mills');
    const others = [
      await server.caller('ORGADM', 'Mills'),
      await server.caller('CNTRBR'),
      await server.caller('GLBACCTMNGMT'),
    ];
    for (const other of others) {
      await expect(
        other.get(UPDATE, { id: 'grey-moth', changes: { origin: 'Fiji' } }),
      ).rejects.toThrow('FORBIDDEN');
      await expect(other.get('{ dossierEditing(id: "grey-moth") { today } }')).rejects.toThrow(
        'FORBIDDEN',
      );
    }
    expect(await read('origin')).toEqual({ origin: 'Karsovia' });
  });

  it('of a sample actor goes with the sample, and one of a real actor stays', async () => {
    await loadSample(server.installation);
    await update({ changes: { origin: 'Fiji' }, picture: PNG, pick: true }, 'tallow-godwit');
    await update({ changes: { origin: 'Chile' } });
    await removeSample(server.installation);
    const { db } = server.installation;
    expect(await db.selectFrom('dossier_edits').select('value').execute()).toEqual([
      { value: '"Chile"' },
    ]);
    expect(await db.selectFrom('actor_images').select('source_key').execute()).toEqual([]);
  }, 60_000);
});

it('makes the actor of the month the pick, else the most reported lately, else the latest', async () => {
  const ofTheMonth = () =>
    admin.get(
      '{ dossierOfTheMonth { tag isActorOfTheMonth totalReports country { alpha3 subRegion } } }',
    );
  const on = (name: string, day: string) =>
    report(`${name} ${day}`, { actorNames: [name], publishedAt: `2026-${day}T00:00:00.000Z` });
  expect(await ofTheMonth()).toBeNull();

  await server.store([
    on('Grey Moth', '01-01'),
    on('Grey Moth', '01-02'),
    on('Quiet Wren', '02-01'),
    on('Unknown Owl', '06-14'),
  ]);
  expect(await ofTheMonth()).toEqual({
    tag: 'quiet-wren',
    isActorOfTheMonth: false,
    totalReports: 1,
    country: { alpha3: 'PER', subRegion: 'South America' },
  });

  await server.store([
    on('Grey Moth', '05-20'),
    on('Grey Moth', '05-21'),
    on('Quiet Wren', '06-10'),
  ]);
  expect(await ofTheMonth()).toMatchObject({ tag: 'grey-moth', totalReports: 4, country: null });

  await update({ pick: true });
  await update({ pick: true }, 'quiet-wren');
  expect(await ofTheMonth()).toMatchObject({ tag: 'quiet-wren', isActorOfTheMonth: true });
  await update({ pick: false }, 'quiet-wren');
  expect(await ofTheMonth()).toMatchObject({ tag: 'grey-moth', isActorOfTheMonth: false });
});
