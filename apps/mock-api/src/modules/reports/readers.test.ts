import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { report } from '../../testing/drafts';
import { TestServer, type Caller } from '../../testing/testServer';
import { idOf, post, refusalOf } from './testing';

let server: TestServer;
let admin: Caller, ann: Caller, colleague: Caller, rival: Caller;
let shared: string, joint: string, secret: string;

const FAVOUR = `mutation ($id: String!, $is: Boolean!) {
  updateUserFavoriteReport(reportId: $id, isReportFavorited: $is) { isFavourite }
}`;

beforeAll(async () => {
  server = await TestServer.start();
  await server.addOrganisation('Alder');
  await server.addOrganisation('Birch');
  await server.store([report('Shared')]);
  await server.store([report('Joint'), report('Secret')], { organisation: 'Alder' });
  [admin, ann] = [await server.caller(), await server.caller('CNTNT', 'Alder')];
  colleague = await server.caller('CNTNT', 'Alder');
  rival = await server.caller('CNTNT', 'Birch');
  shared = await idOf(server, 'Shared');
  joint = await idOf(server, 'Joint');
  secret = await idOf(server, 'Secret');
});
afterAll(() => server.stop());

describe('favourites', () => {
  const titles = async (caller: Caller, args: string): Promise<unknown> => {
    const page = await caller.get(`{ organisationReports(${args}) { content { title } } }`);
    return (page as { content: { title: string }[] }).content.map(({ title }) => title).sort();
  };
  const detail = (caller: Caller): Promise<unknown> =>
    caller.get(
      `{ organisationReportDetail(id: "${joint}") { isFavourite favouriteUsers { name } } }`,
    );

  test('are each user’s own, and are found by term and by filter', async () => {
    await ann.get(FAVOUR, { id: joint, is: true });
    await ann.get(FAVOUR, { id: joint, is: true });
    expect(await ann.get('{ favouriteReportIds }')).toEqual([joint]);
    expect(await titles(ann, 'searchTerm: "favourite:true"')).toEqual(['Joint']);
    expect(await titles(ann, 'searchTerm: "favourite:false"')).toEqual(['Secret']);
    expect(await titles(ann, 'searchTerm: "joint AND NOT favourite:true"')).toEqual([]);
    expect(await titles(ann, 'filter: [{key: "favourite", value: "true"}]')).toEqual(['Joint']);
    expect(await titles(colleague, 'searchTerm: "favourite:true"')).toEqual([]);

    await ann.get(FAVOUR, { id: joint, is: false });
    expect(await titles(ann, 'searchTerm: "favourite:true"')).toEqual([]);
  });

  test('name colleagues, and no reader from another organisation', async () => {
    for (const caller of [ann, admin]) await caller.get(FAVOUR, { id: joint, is: true });
    const favouriteUsers = [{ name: ann.email }];
    expect(await detail(ann)).toEqual({ isFavourite: true, favouriteUsers });
    expect(await detail(colleague)).toEqual({ isFavourite: false, favouriteUsers });
  });

  test('cannot be another organisation’s report, nor a shared one', async () => {
    expect(await refusalOf(rival, FAVOUR, { id: secret, is: true })).toBe('OUTSIDE_SUBSCRIPTION');
    expect(await refusalOf(ann, FAVOUR, { id: shared, is: true })).toBe('OUTSIDE_SUBSCRIPTION');
  });

  test('take only true or false as a filter', async () => {
    const query =
      '{ organisationReports(filter: [{key: "favourite", value: "maybe"}]) { totalCount } }';
    expect((await ann.ask(query)).errors?.[0]?.message).toContain('takes true or false');
  });
});

describe('ratings', () => {
  const rate = (caller: Caller, id: string, rating: unknown): Promise<Response> =>
    post(caller, '/api/report_rating', { report_id: id, rating });
  const comment = (caller: Caller, feedback: string): Promise<Response> =>
    post(caller, '/api/report_rating/feedback', { report_id: shared, feedback });
  const seenBy = (caller: Caller): Promise<unknown> =>
    caller.get(`{ reportDetail(id: "${shared}") {
      rating feedback readerRatings { rating feedback email organisationName }
    } }`);

  test('are shown to their author and to global admins alone', async () => {
    const before = await seenBy(rival);
    expect((await rate(ann, shared, 2)).status).toBe(204);
    expect((await comment(ann, ' Too <b>short</b>. ')).status).toBe(204);
    await rate(ann, shared, 4);

    const given = { rating: 4, feedback: 'Too <b>short</b>.' };
    expect(await seenBy(ann)).toEqual({ ...given, readerRatings: null });
    expect(await seenBy(rival)).toEqual(before);
    expect(await seenBy(admin)).toEqual({
      rating: null,
      feedback: null,
      readerRatings: [{ ...given, email: ann.email, organisationName: 'Alder' }],
    });
  });

  test.each([0, 6, 2.5, '3', null])('cannot be %j', async (rating) => {
    const reply = await rate(ann, shared, rating);
    expect(reply.status).toBe(400);
    expect(await reply.text()).toContain('rating');
  });

  test('come before feedback, which has a limit', async () => {
    expect(await (await comment(rival, 'Fine.')).text()).toContain('Rate the report before');
    expect(await (await comment(ann, 'x'.repeat(2001))).text()).toContain('2000');
  });

  test('need a report that the user may read', async () => {
    const [withheld, missing] = [await rate(rival, secret, 3), await rate(rival, 'nothing', 3)];
    expect(withheld.status).toBe(403);
    expect(await withheld.text()).toBe(await missing.text());
  });
});

test('a view is stored under the signed-in user, and a malformed one is refused', async () => {
  const view = { category: 'report', value: shared, link: `/document/${shared}` };
  expect((await post(ann, '/api/ioc/event/view', { ...view, user_id: 1 })).status).toBe(204);
  expect((await post(ann, '/api/ioc/event/view', { ...view, category: '' })).status).toBe(400);
  const stored = await server.installation.db
    .selectFrom('view_log')
    .innerJoin('users', 'users.id', 'user_id')
    .select(['email', 'category', 'value', 'link', 'viewed_at'])
    .execute();
  expect(stored).toEqual([
    { ...view, email: ann.email, viewed_at: server.clock.now.toISOString() },
  ]);
});
