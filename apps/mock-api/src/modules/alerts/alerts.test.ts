import { afterEach, beforeEach, describe, expect, it } from 'vitest';
import { randomId } from '../../database/digests';
import { affecting, epss, kev } from '../../testing/cveDrafts';
import { cve, report, sighting } from '../../testing/drafts';
import { TestServer } from '../../testing/testServer';
import { deliverMail } from '../mail/deliver';
import { announceReport, countAnnouncement } from './announceReport';
import { runAlerts } from './mailAlerts';

let server, db, ann, bob;
beforeEach(async () => {
  server = await TestServer.start();
  db = server.installation.db;
  await server.addOrganisation('A', { subscriptions: ['Public', 'Gold'] });
  await server.addOrganisation('B');
  [ann, bob] = [await server.caller('CNTNT', 'A'), await server.caller('CNTNT', 'B')];
});
afterEach(() => server.stop());

const GOLD = { subscription: 'Gold' };
const pass = (minutes) => (server.clock.now = new Date(+server.clock.now + minutes * 60_000));
const host = (installation = server.installation) => ({ ...installation, config: server.config });
const idOf = async (table, column, value) =>
  (await db.selectFrom(table).select('id').where(column, '=', value).executeTakeFirstOrThrow()).id;
const told = async () => (await server.mail()).map(({ to, subject }) => [to, subject]);
const inboxOf = (caller) =>
  caller.get(
    '{ inbox(size: 100) { unreadCount alerts { id kind title count path searches watched isRead isExposure isUnconfirmed } } }',
  );
const titlesOf = async (caller) => (await inboxOf(caller)).alerts.map(({ title }) => title);

async function save(caller, list, term, name = term, more = {}) {
  const body = { search_name: name, search_term: term, notify_on_ingest: true, ...more };
  const reply = await caller.fetch(`/api/saved-searches/${list}`, {
    method: 'POST',
    body: JSON.stringify(body),
  });
  expect(reply.status).toBe(201);
}

async function watch(organisation, value, type) {
  const organisation_id = await idOf('organisations', 'name', organisation);
  const row = { public_id: randomId(), organisation_id, value, type, note: '', created_at: '' };
  await db.insertInto('watched_iocs').values(row).execute();
}

describe('saved searches', () => {
  it('alert to new matches in each list, and to nothing else', async () => {
    await server.store([report('Old wiper'), sighting('S-0', { sector: 'Energy' })]);
    await save(ann, 'reports', 'wiper AND NOT drill');
    await save(ann, 'myReports', 'wiper');
    await save(ann, 'sightings', '*', 'Energy', { filter: [{ key: 'sector', value: 'Energy' }] });
    await save(ann, 'cves', 'cvss_score:[9 TO 10]');
    await save(bob, 'reports', 'wiper', 'Quiet', { notify_on_ingest: false });
    await server.store([
      ...[report('New wiper'), report('A wiper drill'), report('A loader')],
      ...[sighting('S-1', { sector: 'Energy' }), sighting('S-2', { sector: 'Retail' })],
      ...[cve('CVE-2099-0001', { score: 9.8 }), cve('CVE-2099-0002', { score: 5 })],
    ]);
    await server.store([report('Your wiper')], { organisation: 'A' });

    const [mail, ...others] = await server.mail();
    expect([mail.to, mail.subject, others]).toEqual([ann.email, '4 new alerts from Farwatch', []]);
    expect(mail.text).toContain('http://127.0.0.1:3000/cve/CVE-2099-0001');
    expect((await titlesOf(ann)).sort()).toEqual([
      'CVE-2099-0001',
      'New wiper',
      'S-1',
      'Your wiper',
    ]);
    expect(await titlesOf(bob)).toEqual([]);
  });

  it('make one mail naming all three searches, with two servers, and none after a restart', async () => {
    for (const term of ['wiper', 'title:wiper', 'wip*']) await save(ann, 'reports', term);
    await server.store([report('New wiper')]);
    const second = await server.openAgain();
    await Promise.all(
      [host(), host(second)].map((one) => runAlerts(one).then(() => deliverMail(one))),
    );
    await second.close();
    const mails = await server.mail();
    expect(mails.map(({ subject }) => subject)).toEqual(['New report: New wiper (TLP:CLEAR)']);
    expect(mails[0].text).toContain('saved searches "wiper", "title:wiper", "wip*".');

    const restarted = await server.openAgain();
    await runAlerts(host(restarted));
    await restarted.close();
    expect(await told()).toEqual([]);
    expect(await titlesOf(ann)).toEqual(['New wiper']);
  });

  it('stay quiet on a re-import, an edit, and a new subscription for what one could read', async () => {
    const records = [
      report('Wiper', { key: 'w', version: '2' }),
      sighting('S-1'),
      cve('CVE-2099-0001'),
    ];
    await server.store(records, GOLD);
    for (const list of ['reports', 'sightings', 'cves']) await save(ann, list, '*', 'Mine');
    await save(bob, 'reports', 'wiper');
    await server.store([...records, report('Wiper, older', { key: 'w', version: '1' })], GOLD);
    const edits = [
      sighting('S-1', { firstSeen: '2026-06-02T00:00:00.000Z' }),
      epss('CVE-2099-0001', 0.5),
    ];
    await server.store([report('Wiper II', { key: 'w', version: '3' }), ...edits], GOLD);
    expect(await told()).toEqual([]);
    await server.store([report('Wiper II', { key: 'w', version: '3' })]);
    expect(await told()).toEqual([[bob.email, 'New report: Wiper II (TLP:CLEAR)']]);
  });

  it('turn a bulk import into one mail, and a count in the inbox', async () => {
    await save(ann, 'sightings', '*', 'Mine');
    await server.store(Array.from({ length: 5100 }, (_, index) => sighting(`S-${index}`)));
    const [mail, ...others] = await server.mail();
    expect([mail.subject, others]).toEqual(['5,100 new alerts from Farwatch', []]);
    expect(mail.text).toContain('5,080 more sightings');
    expect((await inboxOf(ann)).unreadCount).toBe(21);
  });

  it('send twelve mails in an hour at most, and the rest together afterwards', async () => {
    await save(ann, 'reports', 'wiper');
    const mails = [];
    for (let index = 0; index < 15; index++) {
      await server.store([report(`Wiper ${index}`)]);
      mails.push(...(await told()));
    }
    expect(mails).toHaveLength(12);
    pass(61);
    expect(await told()).toEqual([[ann.email, '3 new alerts from Farwatch']]);
  });

  it('alert once when a young CVE comes to match, and again only when it enters KEV', async () => {
    await save(ann, 'cves', 'vendor:acme');
    await server.store([cve('CVE-2099-0001')]);
    expect(await told()).toEqual([]);
    pass(60);
    await save(bob, 'cves', 'vendor:acme');
    await server.store([
      cve('CVE-2099-0001', { modified: '2026-06-02', ...affecting('acme:gate') }),
    ]);
    expect(await told()).toEqual([[ann.email, 'New CVE: CVE-2099-0001']]);
    const more = affecting('acme:gate', 'acme:desk');
    await server.store([cve('CVE-2099-0001', { modified: '2026-06-03', ...more })]);
    expect(await told()).toEqual([]);
    await server.store([kev('CVE-2099-0001', '2026-06-10')]);
    const subject = 'Now known to be exploited (KEV): CVE-2099-0001';
    expect(await told()).toEqual([
      [ann.email, subject],
      [bob.email, subject],
    ]);
  });
});

describe('exposure', () => {
  const own = (text) =>
    ann.get('mutation ($text: String!) { pasteOwnedProducts(text: $text) { added } }', { text });

  it('alerts to a new match and to one entering KEV, not to list edits or more products', async () => {
    await server.store([cve('CVE-2099-0001', affecting('acme:gate'))]);
    await own('cpe:2.3:a:acme:gate:1.0\ncpe:2.3:a:acme:desk:1.0');
    expect(await told()).toEqual([]);
    const more = affecting('acme:gate', 'acme:desk');
    await server.store([cve('CVE-2099-0001', { modified: '2026-06-02', ...more })]);
    expect(await told()).toEqual([]);
    await server.store([kev('CVE-2099-0001', '2026-06-10')]);
    expect(await told()).toEqual([[ann.email, 'Now known to be exploited (KEV): CVE-2099-0001']]);

    await save(ann, 'cves', 'vendor:acme');
    await server.store([cve('CVE-2099-0002', affecting('acme:desk'))]);
    const [mail, ...others] = await server.mail();
    expect([mail.subject, others]).toEqual(['New CVE: CVE-2099-0002', []]);
    expect(mail.text).toMatch(/product list\.\nMatches your saved search "vendor:acme"/);
  });

  it("alerts at once on the CNA's word, marked unconfirmed, and not again on NVD's", async () => {
    await server.store([cve('CVE-2099-0001', affecting('acme:gate'))]);
    await own('cpe:2.3:a:acme:gate:1.0');
    const affected = [
      { vendor: 'Acme', product: 'Gate', versions: [{ version: '1.0', status: 'affected' }] },
    ];
    await server.store([cve('CVE-2099-0002', { origin: 'cve5', affected })]);
    expect((await server.mail()).map(({ text }) => text)).toEqual([
      expect.stringContaining('unconfirmed'),
    ]);
    await server.store([cve('CVE-2099-0002', affecting('acme:gate'))]);
    expect(await told()).toEqual([]);
    expect(await titlesOf(ann)).toEqual(['CVE-2099-0002']);
  });
});

describe('watched indicators', () => {
  it('alert the organisation that watches, to what it may read, once for each report', async () => {
    const admin = await server.caller('ORGADM', 'A');
    await server.caller('ORGACCTMNGMT', 'A');
    await watch('A', 'www.evil.example', 'domain');
    await watch('A', '192.0.2.9', 'ipv4');
    await watch('B', 'www.evil.example', 'domain');
    await server.store([report('One', { key: 'one', version: '1', iocs: ['evil.example'] })], GOLD);
    const mails = await server.mail();
    expect(mails.map(({ to }) => to)).toEqual([ann.email, admin.email]);
    expect(mails[0].text).toContain('watches: www[.]evil[.]example');

    const edition = (version, iocs) =>
      server.store([report('One', { key: 'one', version, iocs })], GOLD);
    await edition('2', ['evil.example', 'other.example']);
    expect(await told()).toEqual([]);
    await edition('3', ['evil.example', '192.0.2.0/28']);
    expect(await told()).toHaveLength(2);
    expect((await inboxOf(ann)).alerts).toMatchObject([
      { watched: ['www.evil.example', '192.0.2.9'] },
    ]);
    expect(await titlesOf(bob)).toEqual([]);
  });
});

describe('rights', () => {
  const changes = {
    'the user is disabled': () => db.updateTable('users').set({ is_active: 0 }).execute(),
    'the subscription is lost': () => db.deleteFrom('organisation_subscriptions').execute(),
    'the report is withdrawn': () => db.deleteFrom('reports').execute(),
  };
  it.each(Object.keys(changes))('send nothing when %s while the mail is queued', async (change) => {
    await save(ann, 'reports', 'wiper');
    await server.store([report('Wiper')], GOLD);
    await runAlerts(host());
    const states = async () =>
      (await db.selectFrom('outbox').select('state').execute()).map(({ state }) => state);
    expect(await states()).toEqual(['queued']);
    await changes[change]();
    expect(await told()).toEqual([]);
    expect(await states()).toEqual(['cancelled']);
  });

  it('take listed and counted reports out of the inbox with the subscription', async () => {
    await save(ann, 'reports', 'wiper');
    await server.store(
      Array.from({ length: 22 }, (_, index) => report(`Wiper ${index}`)),
      GOLD,
    );
    await server.mail();
    expect((await inboxOf(ann)).unreadCount).toBe(21);
    await db.deleteFrom('organisation_subscriptions').execute();
    expect(await inboxOf(ann)).toEqual({ unreadCount: 0, alerts: [] });
  });

  it("tell a customer nothing of another's material, and keep RED out of mail", async () => {
    for (const caller of [ann, bob]) {
      for (const list of ['reports', 'myReports', 'sightings'])
        await save(caller, list, '*', 'Blue Heron');
    }
    await watch('B', 'secret.example', 'domain');
    const details = { tlp: 'RED', summary: 'Your secret.', iocs: ['secret.example'] };
    await server.store([report('Secret', details)], { organisation: 'A' });
    const [mail, ...others] = await server.mail();
    expect([mail.to, others]).toEqual([ann.email, []]);
    expect(mail.subject + mail.text).not.toMatch(/secret|heron/i);
    expect(mail.text).toContain('/my-reports/document/');
    await server.store([sighting('S-1')], { organisation: 'A' });
    await server.store([report('Gold', { iocs: ['secret.example'] })], GOLD);
    expect((await told()).map(([to]) => to)).toEqual([ann.email]);
    expect(await inboxOf(bob)).toEqual({ unreadCount: 0, alerts: [] });
  });
});

describe('announcements', () => {
  it('reach those counted, once beside their searches, and again only on a re-send', async () => {
    await save(ann, 'reports', 'wiper');
    await server.caller('ORGACCTMNGMT', 'A');
    await server.caller();
    await (
      await server.caller('CNTNT', 'A')
    ).get('mutation { updateAlertSettings(wantsAnnouncements: false) { delivery } }');
    await server.store([report('Wiper')], GOLD);
    const audience = {
      subscriptionIds: [await idOf('subscriptions', 'name', 'Gold')],
      organisationIds: [],
    };
    expect(await countAnnouncement(server.installation, audience)).toBe(1);
    const announce = async (options?) => {
      await announceReport(db, await idOf('reports', 'title', 'Wiper'), server.clock.now, options);
      return (await told()).map(([to]) => to);
    };
    expect(await announce()).toEqual([ann.email]);
    expect(await announce()).toEqual([]);
    expect(await announce({ isResend: true })).toEqual([ann.email]);
    expect(await titlesOf(ann)).toEqual(['Wiper']);
  });
});

describe('delivery', () => {
  beforeEach(() => save(ann, 'reports', 'wiper'));

  it('gathers a day into one digest at 07:00 UTC', async () => {
    await ann.get('mutation { updateAlertSettings(delivery: DAILY) { delivery } }');
    for (const title of ['Wiper one', 'Wiper two']) {
      await server.store([report(title)]);
      expect(await told()).toEqual([]);
      pass(9 * 60 + 29);
    }
    expect(await told()).toEqual([]);
    expect(await titlesOf(ann)).toHaveLength(2);
    pass(2);
    expect(await told()).toEqual([[ann.email, 'Your daily digest from Farwatch: 2 alerts']]);
    pass(24 * 60);
    expect(await told()).toEqual([]);
  });

  it('stops by the link in the mail, without a session, and the inbox goes on', async () => {
    await server.store([report('Wiper one')]);
    const [{ headers }] = await server.mail();
    const path = new URL(headers['list-unsubscribe'].slice(1, -1)).pathname;
    expect((await server.fetch(path)).status).toBe(302);
    expect((await server.fetch(path.slice(0, -1), { method: 'POST' })).status).toBe(404);
    expect(await ann.get('{ alertSettings { delivery } }')).toEqual({ delivery: 'IMMEDIATE' });
    expect((await server.fetch(path, { method: 'POST' })).status).toBe(204);
    await server.store([report('Wiper two')]);
    expect(await told()).toEqual([]);
    expect(await titlesOf(ann)).toEqual(['Wiper two', 'Wiper one']);
  });

  it("marks alerts read up to the one seen, and no one else's", async () => {
    for (const title of ['Wiper one', 'Wiper two', 'Wiper three']) {
      await server.store([report(title)]);
      await server.mail();
    }
    const mark = `mutation { markAlertRead(id: "${(await inboxOf(ann)).alerts[1].id}", andOlder: true) }`;
    expect((await bob.ask(mark)).errors[0].extensions.code).toBe('NOT_FOUND');
    await ann.get(mark);
    expect((await inboxOf(ann)).alerts.map(({ isRead }) => isRead)).toEqual([false, true, true]);
  });
});
