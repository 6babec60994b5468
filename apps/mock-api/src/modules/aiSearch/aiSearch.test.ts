import { aiExamplesReply, aiFeedbackReply } from '@farwatch/api-client/contract';
import { findPassage } from '@farwatch/domain';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { report } from '../../testing/drafts';
import { TestServer } from '../../testing/testServer';
import { asker, consenting, decide, LIBRARY, type Asker } from './testing/asking';

let server: TestServer;
let analyst: Asker;
const newAnalyst = async (organisation = 'B'): Promise<Asker> =>
  consenting(await server.caller('CNTNT', organisation));

beforeAll(async () => {
  server = await TestServer.start();
  for (const name of ['A', 'B']) await server.addOrganisation(name);
  await server.store(LIBRARY);
  analyst = await newAnalyst();
  await analyst.fetch('/api/aisearch/recommended-search');
}, 60_000);
afterAll(() => server.stop());

describe('answers', () => {
  test.each([
    ['Who has Tidal Magpie been pretending to be?', 'Forged invoices at ports', 'berthing agents'],
    ['which industries does tidal magpie go after', 'Brass Heron', 'Maritime, Logistics'],
    ['Who uses Keelhaul?', 'Brass Heron', 'Brass Heron uses Keelhaul'],
    ['What Credentials Does Saltmarsh Steal?', 'Saltmarsh stealer', 'stole passwords'],
    ['Has anyone abused cve-2099-1001?', 'Forged invoices at ports', 'Quayside gateway'],
    [
      'Have we seen 192.0.2[.]7?',
      'Forged invoices at ports',
      '192[.]0[.]2[.]7 is listed as an indicator',
    ],
    [
      'I have a meeting at noon, so how many operators did Brass Heron message?',
      'Forged invoices at ports',
      '14 port',
    ],
  ])('%s', async (ask, title, words) => {
    const { mode, answer, references } = await analyst.answerTo(ask);
    expect([mode, references[0]?.title]).toEqual(['quoted', title]);
    expect(references[0]?.passage).toContain(words);
    expect(answer).toContain(`${references[0]?.passage} [1]`);
  });

  test.each([
    'Which sectors does Copper Plover target?',
    'Does Brass Heron use Saltmarsh?',
    'Does Saltmarsh infect submarines?',
    'How many forums is Saltmarsh sold on?',
    'What is CVE-2099-100?',
    'Have we seen 192.0.2.70?',
    'what is it?',
    '"*" OR (((',
  ])('declines %s', async (ask) => {
    expect(await analyst.answerTo(ask)).toMatchObject({
      answer: "Provided documents didn't contain the necessary information to provide the answer",
      references: [],
    });
  });

  test('finds the end of a very long report, and anchors the passage', async () => {
    const ending = 'The Marlinspike wiper erases the tide tables.';
    const markdown = `${'The wiper was of little note that day.\n\n'.repeat(9000)}${ending}`;
    await server.store([report('A long year', { markdown })]);
    const [reference] = (await analyst.answerTo('What does Marlinspike erase?')).references;
    expect(findPassage(markdown, reference?.anchor ?? '')?.start).toBe(markdown.indexOf(ending));
  });

  test("makes a report's images, links, HTML and citation marks inert", async () => {
    const markdown = String.raw`Bilgewater spreads by ![x](https://i.example/p.png) [mail](https://l.example) <img src=//h.example/a> !\[y\](//e.example/b) at https://bare.example/c and www.w.example [7] today.`;
    await server.store([report('Bilgewater ![t](https://t.example/t.png)', { markdown })]);
    const { answer, references } = await analyst.answerTo('How does Bilgewater spread?');
    expect(answer).toMatch(/^Bilgewater spreads by mail .* today\. \[1\]$/);
    for (const text of [answer, references[0]?.passage, references[0]?.title])
      expect(text).not.toMatch(/!\[|\]\(|<img|https?:\/\/|www\.|\[7\]/);
  });

  test('offers examples that have answers', async () => {
    const fresh = await newAnalyst();
    const { data } = aiExamplesReply.parse(
      await (await fresh.fetch('/api/aisearch/recommended-search')).json(),
    );
    expect(data).toEqual([
      'Which sectors does Brass Heron target?',
      'What do we know about CVE-2099-1001?',
    ]);
    for (const example of data) expect((await fresh.answerTo(example)).references).not.toEqual([]);
  });
});

describe('rights', () => {
  test('consent starts pending, and only true lets a question through', async () => {
    const user = asker(await server.caller('CNTNT', 'B'));
    const standing = async (): Promise<unknown[]> => {
      const detail = (await (await user.fetch('/api/user/detail')).json()) as Record<
        string,
        unknown
      >;
      const { status } = await user.post('search', { ask: 'What is Saltmarsh?' });
      return [detail.ai_search_consent, detail.ai_search_consent_date, status];
    };
    expect((await decide(user, 'yes')).status).toBe(400);
    expect(await standing()).toEqual([null, null, 403]);
    await decide(user, true);
    expect(await standing()).toEqual([true, server.clock.now.toISOString(), 200]);
    await decide(user, false);
    expect(await standing()).toEqual([false, server.clock.now.toISOString(), 403]);
  });

  test('refuses account management, and says what is wrong with a question', async () => {
    const manager = await consenting(await server.caller('ORGACCTMNGMT', 'B'));
    expect((await manager.post('search', { ask: 'What is Saltmarsh?' })).status).toBe(403);
    for (const [ask, cause] of [
      [' ', 'a question is required'],
      ['x'.repeat(1001), 'at most 1000'],
    ]) {
      const reply = await analyst.post('search', { ask });
      expect([reply.status, await reply.text()]).toEqual([
        400,
        expect.stringContaining(cause ?? ''),
      ]);
    }
  });

  test('allows each user 30 questions a minute', async () => {
    const [eager, other] = [await newAnalyst(), await newAnalyst()];
    const status = async (user: Asker): Promise<number> =>
      (await user.post('search', { ask: 'why?' })).status;
    for (let count = 0; count < 30; count++) expect(await status(eager)).toBe(200);
    expect([await status(eager), await status(other)]).toEqual([429, 200]);
    server.clock.now = new Date(server.clock.now.getTime() + 60_000);
    expect(await status(eager)).toBe(200);
  });

  test('gives no dossier or alias to an organisation without dossiers', async () => {
    await server.addOrganisation('C');
    await server.installation.db
      .updateTable('organisations')
      .set({ has_dossiers: 0 })
      .where('name', '=', 'C')
      .execute();
    const user = await newAnalyst('C');
    expect((await user.answerTo('Who has Tidal Magpie impersonated?')).references).toEqual([]);
    expect((await user.answerTo('Who is Brass Heron?')).references.map(({ kind }) => kind)).toEqual(
      ['report'],
    );
  });

  test("B's replies are the same with and without A's reports and unsubscribed ones", async () => {
    const [ofA, ofB] = [await newAnalyst('A'), await newAnalyst()];
    const asks = [
      'What does Lanyard steal?',
      'Who is Brass Heron?',
      'Does Saltmarsh steal passwords from ferries?',
      'Is 192.0.2.99 known?',
    ];
    const replies = async (): Promise<unknown[]> => [
      ...(await Promise.all(asks.map(ofB.answerTo))),
      await (await ofB.fetch('/api/aisearch/recommended-search')).json(),
    ];
    const before = await replies();
    const hidden = (shelf: string) =>
      Array.from({ length: 40 }, (_, index) =>
        report(`Lanyard ${shelf} ${index}`, {
          markdown: `Brass Heron is a user of Lanyard, which steals passwords from ferries as Saltmarsh does. ${shelf} ${index}`,
          cveIds: ['CVE-2099-2002'],
          iocs: ['192.0.2.99'],
          tlp: shelf === 'private' ? 'RED' : 'AMBER',
        }),
      );
    await server.store(hidden('private'), { organisation: 'A' });
    await server.store(hidden('premium'), { subscription: 'Premium' });
    expect(await replies()).toEqual(before);

    const [own] = (await ofA.answerTo('What does Lanyard steal?')).references;
    expect(own).toMatchObject({ kind: 'myReport', tlp: 'RED' });
    for (const user of [ofA, ofB]) {
      const reply = await user.post('service-request', { ask: 'More?', reference_ids: [own?.id] });
      expect(await reply.json()).toEqual({ data: { subject: 'More?', description: 'More?' } });
    }
  });
});

test('drafts a service request that names the reports already found', async () => {
  const ask = 'What is\nSaltmarsh?';
  const reference_ids = (await analyst.answerTo(ask)).references.map(({ id }) => id);
  expect(await (await analyst.post('service-request', { ask, reference_ids })).json()).toEqual({
    data: {
      subject: 'What is Saltmarsh?',
      description: `${ask}\n\nAI search has already pointed to:\n- Saltmarsh stealer`,
    },
  });
});

test('keeps the latest feedback with its copy, for global admins alone', async () => {
  const { ref_id, query, answer } = await analyst.answerTo('What is Saltmarsh?');
  await analyst.post('feedback', { ref_id, query, answer, is_helpful: true });
  await analyst.post('feedback', {
    ref_id,
    query,
    answer,
    is_helpful: false,
    comment: '<b>Old</b>',
  });
  const admin = await server.caller('GLBADM');
  expect(
    aiFeedbackReply.parse(await (await admin.fetch('/api/aisearch/feedback')).json()),
  ).toMatchObject({
    totalCount: 1,
    rows: [
      {
        question: query,
        answer,
        isHelpful: false,
        comment: '<b>Old</b>',
        email: analyst.email,
        organisationName: 'B',
      },
    ],
  });
  expect((await admin.fetch('/api/aisearch/feedback?page=0')).status).toBe(400);
  for (const other of [
    analyst,
    await server.caller('ORGADM', 'B'),
    await server.caller('GLBACCTMNGMT'),
  ])
    expect((await other.fetch('/api/aisearch/feedback')).status).toBe(403);
});
