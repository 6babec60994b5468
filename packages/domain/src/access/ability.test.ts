import { describe, expect, it } from 'vitest';
import { abilityFor, RESOURCES, rulesFor } from './ability';
import { groupsOf, roleOf, ROLES } from './roles';

const everything = { dossiers: true, sightings: true, cves: true, feed: true };
const ability = (role, switches = everything) => abilityFor(role, rulesFor(role), switches);
const viewable = (...args) =>
  RESOURCES.filter((resource) => ability(...args).can('view', resource));

describe('roles', () => {
  it.each(ROLES)('%s follows from its own groups', (role) => {
    expect(roleOf(groupsOf(role), role.startsWith('GLB'))).toBe(role);
  });

  it("is global only in the vendor's organisation", () => {
    expect(roleOf(['Contributor', 'Account Management'], false)).toBe('ORGADM');
  });
});

describe('abilities', () => {
  it('gives account management no intelligence', () => {
    for (const role of ['GLBACCTMNGMT', 'ORGACCTMNGMT']) {
      expect(viewable(role)).toEqual(['organisation', 'administration', 'profile']);
    }
  });

  it('follows the subscription', () => {
    const switches = { dossiers: false, sightings: true, cves: false, feed: false };
    expect(viewable('CNTNT', switches)).toEqual([
      'report',
      'dashboard',
      'sighting',
      'servicerequest',
      'profile',
    ]);
  });

  it('lets organisation roles change the technical contact alone', () => {
    expect(ability('ORGADM').can('change', 'organisation', 'tech-contact')).toBe(true);
    expect(ability('ORGADM').can('change', 'organisation', 'status')).toBe(false);
    expect(ability('GLBACCTMNGMT').can('change', 'organisation', 'status')).toBe(true);
    expect(ability('CNTRBR').can('change', 'organisation')).toBe(false);
  });
});
