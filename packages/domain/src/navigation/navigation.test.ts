import { describe, expect, it } from 'vitest';
import { abilityFor, ROLES, rulesFor, type Ability, type Role, type Switches } from '../access';
import { AREA_ROUTES, matchRoute } from './areas';
import { activeMenuItem, menuFor } from './menu';
import { actorPath } from './paths';
import { loginPath, returnPath } from './returnPath';
import { redirectFor } from './routeAccess';

const ALL_ON: Switches = { dossiers: true, sightings: true, cves: true, feed: true };
const ALL_OFF: Switches = { dossiers: false, sightings: false, cves: false, feed: false };
const ROUTES = Object.values(AREA_ROUTES).flat();

function as(role: Role, switches: Partial<Switches> = {}): Ability {
  return abilityFor(role, rulesFor(role), { ...ALL_ON, ...switches });
}

describe('matchRoute', () => {
  it('reads back an id that needed escaping', () => {
    expect(matchRoute(actorPath('TA/7 100%'))?.id).toBe('TA/7 100%');
  });

  it('keeps a broken escape as text', () => {
    expect(matchRoute('/actor/%E0%A4%A')?.id).toBe('%E0%A4%A');
  });

  it.each(['/document', '/documents/1', '/help/unknown', '/login'])('does not know %s', (path) => {
    expect(matchRoute(path)).toBeNull();
  });
});

describe('redirectFor', () => {
  it.each<[Role, Partial<Switches>, string, string, string?]>([
    ['CNTNT', { sightings: false }, '/sightings', '/documents', 'sighting'],
    ['CNTNT', { sightings: false }, '/%53ightings/', '/documents', 'sighting'],
    ['CNTNT', { dossiers: false }, '/actors', '/documents', 'actors'],
    ['CNTNT', { dossiers: false }, '/actor/7', '/documents', 'actor'],
    ['CNTNT', { dossiers: false }, '/my-reports/actor/7', '/documents', 'actor'],
    ['CNTNT', { dossiers: false }, '/cve/CVE-2099-0001', '/documents', 'cves'],
    ['CNTNT', { cves: false }, '/cves', '/documents', 'cves'],
    ['CNTNT', { feed: false }, '/signature', '/', 'signatureEvent'],
    ['CNTNT', {}, '/administration', '/'],
    ['CNTRBR', {}, '/administration/4', '/'],
    ['GLBACCTMNGMT', {}, '/', '/administration'],
    ['ORGACCTMNGMT', {}, '/dashboard', '/administration'],
    ['ORGACCTMNGMT', {}, '/search', '/administration'],
    ['ORGACCTMNGMT', {}, '/actors', '/administration'],
    ['GLBACCTMNGMT', {}, '/my-reports/documents', '/administration'],
    ['GLBACCTMNGMT', {}, '/emergency-ir', '/'],
  ])('sends %s with %o from %s to %s', (role, switches, from, to, withheld) => {
    expect(redirectFor(from, as(role, switches))).toEqual({ to, withheld });
  });

  it('lets a global admin go everywhere', () => {
    expect(ROUTES.filter((path) => redirectFor(path, as('GLBADM')))).toEqual([]);
  });

  it('blames the subscription only when it is the cause', () => {
    expect(redirectFor('/signature', as('CNTNT', ALL_OFF))?.withheld).toBe('signatureEvent');
    expect(ROUTES.filter((path) => redirectFor(path, as('ORGACCTMNGMT'))?.withheld)).toEqual([]);
  });

  it('shows administration while the rules are loading', () => {
    expect(redirectFor('/administration', null)).toBeNull();
  });

  it.each(ROLES)('opens IOC search to %s', (role) => {
    expect(redirectFor('/sigs_checker', as(role, ALL_OFF))).toBeNull();
  });

  it.each(ROLES)('brings %s to rest within two redirects from anywhere', (role) => {
    for (const ability of [as(role), as(role, ALL_OFF), abilityFor(role, [], ALL_OFF)]) {
      const follow = (path: string): string => redirectFor(path, ability)?.to ?? path;
      expect(ROUTES.filter((path) => redirectFor(follow(follow(path)), ability))).toEqual([]);
    }
  });
});

describe('the menu', () => {
  const idsFor = (role: Role, switches = {}): string[] =>
    menuFor(role, as(role, switches), null).map(({ id }) => id);

  it('follows view permissions', () => {
    const always = ['dashboard', 'research', 'myReports', 'serviceRequest'];
    expect(idsFor('ORGADM')).toEqual([...always, 'signatures', 'help', 'administration']);
    expect(idsFor('CNTNT', { feed: false })).toEqual([...always, 'help']);
  });

  it.each(['GLBACCTMNGMT', 'ORGACCTMNGMT'] as const)('gives %s only Administration', (role) => {
    expect(idsFor(role)).toEqual(['administration']);
  });

  it('leads Signatures to the MISP site when there is one', () => {
    expect(menuFor('CNTNT', as('CNTNT'), 'https://misp.example')).toContainEqual({
      id: 'signatures',
      href: 'https://misp.example',
      isExternal: true,
    });
  });

  it.each([
    ['/', 'dashboard'],
    ['/cve/CVE-2099-0001', 'research'],
    ['/my-reports/actor/7', 'myReports'],
    ['/report-bug', 'serviceRequest'],
    ['/administration/4', 'administration'],
    ['/profile', null],
    ['/nowhere', null],
  ])('at %s highlights %s', (path, id) => {
    expect(activeMenuItem(path)).toBe(id);
  });

  it.each(['/publishing', '/publishing/new'])(
    'at %s highlights where the role finds it',
    (path) => {
      expect(activeMenuItem(path, as('GLBADM'))).toBe('administration');
      expect(activeMenuItem(path, as('CNTRBR'))).toBe('research');
    },
  );
});

describe('returnPath', () => {
  it('returns to the page asked for', () => {
    const wanted = '/search?q=a%20b&page=2#top';
    const next = decodeURIComponent(loginPath(wanted).replace('/login?next=', ''));
    expect(returnPath(next)).toBe(wanted);
  });

  it.each([
    null,
    '',
    'https://other.example/',
    '//document/1',
    '/\\other.example',
    '/\t/other.example',
    'javascript:void 0',
    '/logout',
    '/login',
  ])('goes home instead of to %j', (next) => {
    expect(returnPath(next)).toBe('/');
  });
});
