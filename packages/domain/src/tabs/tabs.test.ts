import { describe, expect, it } from 'vitest';
import { createActor } from 'xstate';
import { abilityFor, rulesFor } from '../access';
import { readSavedTabs } from './savedTabs';
import { listTabsFor, shortTabTitle } from './tab';
import { tabsMachine, type TabCap, type TabDestination } from './tabsMachine';

function start(stored: unknown = null) {
  const caps: TabCap[] = [];
  const moves: TabDestination[] = [];
  const machine = tabsMachine.provide({
    actions: { navigate: (_, to) => moves.push(to), reportCap: (_, { cap }) => caps.push(cap) },
  });
  const actor = createActor(machine, { input: readSavedTabs(stored) }).start();
  const visit = (pathname: string, search = '', state?: unknown) =>
    actor.send({ type: 'visit', pathname, search, state });
  const context = () => actor.getSnapshot().context;
  return {
    send: actor.send,
    visit,
    context,
    caps,
    moves,
    ids: () => context().opened.map(({ id }) => id),
    fill(prefix: string) {
      for (let index = 1; index <= 17; index++) visit(`${prefix}/${index}`);
    },
  };
}

describe('opening', () => {
  it('adds a tab once, however its path is written, and none for a list', () => {
    const tabs = start();
    ['/documents', '/cve/cve-2099-0001', '/document/a', '/CVE/CVE-2099-0001/'].forEach((path) =>
      tabs.visit(path),
    );
    expect(tabs.ids()).toEqual(['/cve/CVE-2099-0001', '/document/a']);
    expect(tabs.context().activeId).toBe('/cve/CVE-2099-0001');
  });

  it('keeps a title while the record reloads', () => {
    const tabs = start();
    tabs.visit('/actor/7');
    tabs.send({ type: 'describe', id: '/actor/7', title: 'Paper Heron', status: 'ready' });
    tabs.send({ type: 'describe', id: '/actor/7', title: null, status: 'loading' });
    expect(tabs.context().opened).toMatchObject([{ title: 'Paper Heron', status: 'loading' }]);
  });
});

describe('the cap', () => {
  it.each([
    ['/document/18', 'actorsAndDocuments'],
    ['/actor/18', 'actorsAndDocuments'],
    ['/cve/CVE-2099-0018', 'tabs'],
  ])('refuses %s as an eighteenth tab and goes back', (path, cap) => {
    const tabs = start();
    tabs.fill('/document');
    tabs.visit('/search', '?q=heron');
    tabs.visit(path);
    expect(tabs.ids()).toHaveLength(17);
    expect(tabs.caps).toEqual([cap]);
    expect(tabs.moves).toEqual([{ href: '/search?q=heron', replace: true }]);
  });

  it('activates a tab that is already open', () => {
    const tabs = start();
    tabs.fill('/document');
    tabs.visit('/document/3');
    expect(tabs.caps).toEqual([]);
    expect(tabs.context().activeId).toBe('/document/3');
  });

  it('counts My Reports apart', () => {
    const tabs = start();
    tabs.fill('/document');
    tabs.fill('/my-reports/document');
    expect(tabs.caps).toEqual([]);
    tabs.visit('/my-reports/actor/1');
    expect(tabs.ids()).toHaveLength(34);
    expect(tabs.caps).toEqual(['actorsAndDocuments']);
  });

  it('falls back to the list when the refused page is the first one loaded', () => {
    const before = start();
    before.fill('/document');
    const tabs = start(before.context());
    tabs.visit('/actor/1');
    expect(tabs.moves).toMatchObject([{ href: '/actors' }]);
  });
});

describe('closing', () => {
  it.each([
    ['/document/1', '/documents'],
    ['/actor/1', '/actors'],
    ['/cve/CVE-2099-0001', '/cves'],
    ['/my-reports/document/1', '/my-reports/documents'],
    ['/my-reports/actor/1', '/my-reports/documents'],
  ])('%s returns to %s with its search', (id, list) => {
    const tabs = start();
    tabs.visit(list, '?q=heron');
    tabs.visit(id);
    tabs.send({ type: 'close', id });
    expect(tabs.ids()).toEqual([]);
    expect(tabs.moves).toMatchObject([{ href: `${list}?q=heron` }]);
  });

  it('stays put when another tab is closed, and never closes a list', () => {
    const tabs = start();
    ['/document/1', '/document/2'].forEach((path) => tabs.visit(path));
    tabs.send({ type: 'close', id: '/document/1' });
    tabs.send({ type: 'close', id: '/documents' });
    expect(tabs.ids()).toEqual(['/document/2']);
    expect(tabs.moves).toEqual([]);
  });

  it('turns back from a tab that was chosen and has not loaded yet', () => {
    const tabs = start();
    ['/document/1', '/actors'].forEach((path) => tabs.visit(path));
    tabs.send({ type: 'switch', id: '/document/1' });
    tabs.send({ type: 'close', id: '/document/1' });
    expect(tabs.moves).toMatchObject([{ href: '/document/1' }, { href: '/documents' }]);
  });

  it('stays put when the closed tab was chosen before the page on screen', () => {
    const tabs = start();
    ['/document/1', '/actors'].forEach((path) => tabs.visit(path));
    tabs.send({ type: 'switch', id: '/document/1' });
    tabs.visit('/cves');
    tabs.send({ type: 'close', id: '/document/1' });
    expect(tabs.moves).toMatchObject([{ href: '/document/1' }]);
  });

  it('closes all of one set only', () => {
    const tabs = start();
    ['/my-reports/document/1', '/document/2', '/actor/3'].forEach((path) => tabs.visit(path));
    tabs.send({ type: 'closeAll', set: 'research' });
    expect(tabs.ids()).toEqual(['/my-reports/document/1']);
    expect(tabs.moves).toMatchObject([{ href: '/actors' }]);
  });
});

describe('places', () => {
  it('switches back to the search and the history state that a tab had', () => {
    const tabs = start();
    tabs.visit('/sigs_checker', '?page=2', { term: '192.0.2.1 192.0.2.2' });
    tabs.visit('/actors');
    tabs.send({ type: 'switch', id: '/sigs_checker' });
    expect(tabs.moves).toEqual([
      { href: '/sigs_checker?page=2', state: { term: '192.0.2.1 192.0.2.2' }, replace: false },
    ]);
  });

  it('keeps the scroll position until the search changes', () => {
    const tabs = start();
    tabs.visit('/documents', '?q=a');
    tabs.send({ type: 'scroll', id: '/documents', offset: 300 });
    tabs.visit('/documents', '?q=a');
    expect(tabs.context().places['/documents']?.scroll).toBe(300);
    tabs.visit('/documents', '?q=b');
    expect(tabs.context().places['/documents']?.scroll).toBe(0);
  });

  it("forgets the lists' searches on a reset, and keeps opened tabs", () => {
    const tabs = start();
    tabs.visit('/documents', '?q=a');
    tabs.visit('/document/1');
    tabs.send({ type: 'reset' });
    expect(Object.keys(tabs.context().places)).toEqual(['/document/1']);
    expect(tabs.ids()).toEqual(['/document/1']);
  });
});

describe('stored tabs', () => {
  it.each([null, 'text', 4, { opened: 4, places: 'no' }])('reads %j as none', (stored) => {
    expect(readSavedTabs(stored)).toEqual({ opened: [], places: {} });
  });

  it('keeps the sound part', () => {
    const { opened, places } = readSavedTabs({
      opened: [
        null,
        { id: 'https://other.example' },
        { id: '/actor/7', title: 'Heron' },
        { id: '/actor/7' },
      ],
      places: { '/actors': { search: '?q=a', scroll: 9 }, '/cves': { search: '/x', scroll: 0 } },
    });
    expect(opened).toMatchObject([{ id: '/actor/7', title: 'Heron', type: 'actor' }]);
    expect(Object.keys(places)).toEqual(['/actors']);
  });
});

it('offers only the permanent tabs that the subscription includes', () => {
  const switches = { dossiers: true, sightings: false, cves: false, feed: true };
  const tabs = listTabsFor('research', abilityFor('CNTNT', rulesFor('CNTNT'), switches));
  expect(tabs.map(({ type }) => type)).toEqual(['reports', 'actors', 'iocs', 'aiSearch']);
});

it('shortens a title over 20 characters without splitting one', () => {
  expect(shortTabTitle('a'.repeat(20))).toBe('a'.repeat(20));
  expect(shortTabTitle('a'.repeat(21))).toBe(`${'a'.repeat(20)}…`);
  expect(shortTabTitle('🇪🇺'.repeat(21))).toBe(`${'🇪🇺'.repeat(20)}…`);
});
