import { widgetReply } from '@farwatch/api-client/contract';
import { afterEach, beforeEach, describe, expect, it } from 'vitest';
import { affecting, kev } from '../../testing/cveDrafts';
import { actor, cve, report, sighting } from '../../testing/drafts';
import { TestServer } from '../../testing/testServer';
import { askWidget, countAt, everyWidget, figuresIn } from './testing';

const CREATE = 'mutation ($json: String!) { createDashboard(preferences: $json) { id } }';
const UPDATE = `mutation ($id: String!, $json: String!) {
  updateDashboard(id: $id, preferences: $json) { id } }`;
const READ = 'query ($id: String) { dashboard(id: $id) { id preferences } }';

let server, user;
beforeEach(async () => {
  server = await TestServer.start();
  await server.addOrganisation('Bee');
  user = await server.caller('CNTNT', 'Bee');
});
afterEach(() => server.stop());

const post = (path, body, caller = user) =>
  caller.fetch(`/api/${path}`, { method: 'POST', body: JSON.stringify(body) });
const errorOf = async (reply) => (await reply).errors[0];

describe('preferences', () => {
  it('are kept for each user, who has one dashboard', async () => {
    expect(await user.get(READ)).toBeNull();
    const { id } = await user.get(CREATE, { json: '{"a":1}' });
    expect(await user.get(CREATE, { json: '{"a":2}' })).toEqual({ id });
    await user.get(UPDATE, { id, json: '{"a":"ü"}' });
    expect(await user.get(READ)).toEqual({ id, preferences: '{"a":"ü"}' });
  });

  it("refuse another user's id as they do a missing one, even to an admin", async () => {
    const { id } = await user.get(CREATE, { json: '{}' });
    for (const other of [await server.caller('ORGADM', 'Bee'), await server.caller()]) {
      await other.get(CREATE, { json: '[]' });
      for (const call of [READ, UPDATE]) {
        const refusal = await other.ask(call, { id, json: '1' });
        expect(refusal.errors[0].extensions.code).toBe('NOT_FOUND');
        expect(refusal).toEqual(await other.ask(call, { id: 'none', json: '1' }));
      }
    }
    expect((await user.get(READ)).preferences).toBe('{}');
  });

  it('stay as they were when new ones are no JSON or too long', async () => {
    const { id } = await user.get(CREATE, { json: '{}' });
    expect((await errorOf(user.ask(UPDATE, { id, json: '{oops' }))).message).toMatch(/not JSON/);
    const json = JSON.stringify('x'.repeat(100_000));
    expect((await errorOf(user.ask(CREATE, { json }))).message).toMatch(/100,000/);
    expect((await user.get(READ)).preferences).toBe('{}');
  });

  it('and widgets are closed to account management', async () => {
    const manager = await server.caller('ORGACCTMNGMT', 'Bee');
    expect((await errorOf(manager.ask(READ))).extensions.code).toBe('FORBIDDEN');
    expect((await post('widget/stat', {}, manager)).status).toBe(403);
  });
});

describe('what changed', () => {
  const look = async () => {
    await user.get('mutation { recordDashboardVisit }');
    const { data } = await askWidget(user, { kind: 'changes' });
    for (const { link, count } of data.figures) expect(await countAt(user, link)).toBe(count);
    const found = data.figures.filter(({ count }) => count > 0);
    return { ...data, figures: Object.fromEntries(found.map(({ key, count }) => [key, count])) };
  };
  const at = (time) => (server.clock.now = new Date(time));

  it('says that nothing is imported, then shows a first visit the last week', async () => {
    expect(await look()).toEqual({ figures: {}, hint: 'noRecords' });
    await server.store([report('One')]);
    expect(await look()).toEqual({ figures: { reports: 1 }, hint: 'firstVisit' });
  });

  it('counts from the last visit, however often the page is loaded in this one', async () => {
    await user.get('mutation { pasteOwnedProducts(text: "cpe:2.3:a:acme:gate:1.0") { added } }');
    await server.store([report('Seen'), cve('CVE-2099-0001', affecting('acme:gate'))]);
    const since = at('2026-06-15T13:00:00Z').toISOString();
    await look();

    at('2026-06-15T20:00:00Z');
    const published = '2026-06-15T12:30:00.000Z';
    await server.store([
      report('Written long ago', { publishedAt: '2019-01-01T00:00:00.000Z' }),
      cve('CVE-2099-0002', { published, score: 9.8, ...affecting('acme:gate') }),
      cve('CVE-2099-0003'),
      kev('CVE-2099-0003', '2026-06-15'),
      sighting('S-1'),
    ]);
    const figures = { exposures: 2, kev: 1, critical: 1, cves: 1, reports: 1, sightings: 1 };
    for (const time of ['09:00', '09:01', '11:30']) {
      at(`2026-06-16T${time}:00Z`);
      expect(await look()).toEqual({ figures, since });
    }
    const { reports } = (await askWidget(user, { kind: 'reportEvent' })).data;
    expect(reports.map(({ title, isNew }) => [title, isNew])).toEqual([
      ['Written long ago', true],
      ['Seen', false],
    ]);

    at('2026-06-17T09:00:00Z');
    expect(await look()).toEqual({ figures: {}, since: '2026-06-16T11:30:00.000Z' });
  });
});

describe('the widget calls', () => {
  it.each([
    ...['chart', 'stat', 'tags', 'service-information', 'actor', 'actor-of-the-month']
      .concat('report-carousel', 'indicator-event', 'actor-event', 'report-event')
      .map((name) => `widget/${name}`),
    ...['chart', 'stat', 'cve-list'].map((name) => `cve/widget/${name}`),
  ])('%s answers an empty installation, with no body', async (path) => {
    const reply = await user.fetch(`/api/${path}`, { method: 'POST' });
    expect(reply.status).toBe(200);
    const data = widgetReply.parse(await reply.json());
    expect(figuresIn(data).filter(({ count }) => count > 0)).toEqual([]);
  });

  it('give CVE metrics, with the unscored apart and the future in the last bar', async () => {
    await server.store([
      cve('CVE-2099-0001', { score: 9.8, ...affecting('acme:gate') }),
      cve('CVE-2099-0002', { published: '2026-07-01T00:00:00.000Z' }),
    ]);
    const stat = await post('cve/widget/stat', { figures: ['all'], vendors: ['Acme'] });
    expect((await stat.json()).metrics).toEqual([{ key: 'all', vendors: ['Acme'], doc_count: 1 }]);
    const { bars } = await (await post('cve/widget/chart', { dates: 'ALL_TIME' })).json();
    const parts = bars.flatMap((bar) => bar.parts.map(({ key }) => `${bar.key} ${key}`));
    expect(parts).toEqual(['2026-06-01 CRITICAL', '2026-06-15 UNSCORED']);
    expect(await countAt(user, bars.at(-1).parts[0].link)).toBe(1);
  });

  it('take a vendor as the CVE list words it', async () => {
    await server.store([cve('CVE-2099-0001', affecting('redhat:gate'))]);
    const { data } = await askWidget(user, { kind: 'cveList', vendors: ['Red Hat'] });
    expect(data.cves).toMatchObject([{ cveId: 'CVE-2099-0001', subject: 'Red Hat Gate' }]);
  });

  it('list the CVE figures on offer with the search behind each', async () => {
    const { figures } = await (await user.fetch('/api/cve/widget/stat-config')).json();
    expect(figures).toContainEqual(expect.objectContaining({ key: 'kev', dateField: 'kev_added' }));
  });

  it("show the vendor's message, and only reports with indicators as indicator events", async () => {
    await (await server.caller()).get('mutation { updateServiceInformation(text: "Hi") { text } }');
    await server.store([report('Bare'), report('Rich', { iocs: ['192.0.2.1', 'a.example'] })]);
    expect((await askWidget(user, { kind: 'serviceInformation' })).data.text).toBe('Hi');
    const { data } = await askWidget(user, { kind: 'indicatorEvent' });
    expect(data.reports).toMatchObject([{ title: 'Rich', iocCount: 2 }]);
  });

  it.each([
    [{ by: 'colour' }, /"by" must be one of: time, type/],
    [{ dates: { from: '2026-02-30' } }, /Date format is incorrect/],
    [{ dates: { from: '2026-02-02', to: '2026-02-01' } }, /start date is after/],
    [{ dates: 'LAST_VISIT' }, /Only the widget "changes"/],
  ])('refuse %j and say why', async (body, message) => {
    const reply = await post('widget/chart', body);
    expect([reply.status, (await reply.json()).message]).toEqual([
      400,
      expect.stringMatching(message),
    ]);
  });

  it('answer the rest of a batch when one widget is refused', async () => {
    const reply = await post('widget/batch', { widgets: [{ kind: 'clock' }, { kind: 'stat' }] });
    const [first, second] = (await reply.json()).results;
    expect([first.error.code, second.data.figures.length]).toEqual(['BAD_USER_INPUT', 5]);
  });
});

describe('with reports on an actor', () => {
  const METRICS = `{ metrics(metric: "actor", subMetric: "tag", exclude: ["NOISE"]) {
    name subName value actorTag } }`;
  const about = (title, tags) =>
    report(title, { actorNames: ['Grey Heron'], tags, iocs: ['a.example'] });
  beforeEach(() =>
    server.store([
      ...[actor('Grey Heron'), actor('Red Kite'), cve('CVE-2099-0001')],
      ...[about('One', ['loader', 'noise']), about('Two', ['loader'])],
    ]),
  );

  it('metrics and reportWidgets count them', async () => {
    expect(await user.get(METRICS)).toEqual([
      { name: 'Grey Heron', subName: 'loader', value: 2, actorTag: expect.any(String) },
    ]);
    expect(await user.get('{ metrics(date: LAST_7_DAYS) { name } }')).toEqual([]);
    expect((await errorOf(user.ask('{ metrics(metric: "x") { name } }'))).message).toMatch(/facet/);
    expect(await user.get('{ reportWidgets(query: "two") { content { title } } }')).toEqual({
      content: [{ title: 'Two' }],
    });
  });

  it("no reply depends on another's private reports or on unsubscribed ones", async () => {
    const replies = async (caller) => [
      await caller.get(METRICS),
      await caller.get('{ reportWidgets { totalCount content { id } } }'),
      ...(await Promise.all(everyWidget().map((settings) => askWidget(caller, settings)))),
    ];
    await server.addOrganisation('Ant', { subscriptions: ['Public', 'Gold'] });
    const insider = await server.caller('CNTNT', 'Ant');
    const before = [await replies(user), await replies(insider)];
    const hidden = (name) =>
      [1, 2, 3].map((number) =>
        report(`${name} ${number} on CVE-2099-0001`, {
          ...{
            actorNames: ['Red Kite'],
            tags: ['secret'],
            sectors: ['Energy'],
            iocs: ['b.example'],
          },
        }),
      );
    await server.store([...hidden('Private'), sighting('S-1')], { organisation: 'Ant' });
    await server.store(hidden('Premium'), { subscription: 'Gold' });
    expect(await replies(user)).toEqual(before[0]);
    expect(await replies(insider)).not.toEqual(before[1]);
  });
});
