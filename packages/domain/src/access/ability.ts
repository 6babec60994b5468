import { AbilityBuilder, Ability as CaslAbility, fieldPatternMatcher } from '@casl/ability';
import type { Role } from './roles';

export const ACTIONS = ['view', 'add', 'change', 'delete', 'add_ti'] as const;
export type Action = (typeof ACTIONS)[number];

export const RESOURCES = [
  'report',
  'dashboard',
  'dossier',
  'sighting',
  'organisation',
  'administration',
  'servicerequest',
  'profile',
  'misp',
  'cve',
] as const;
export type Resource = (typeof RESOURCES)[number];

export interface Rule {
  readonly action: Action;
  readonly resource: Resource;
}

/** What an organisation's subscription includes besides reports. */
export interface Switches {
  readonly dossiers: boolean;
  readonly sightings: boolean;
  readonly cves: boolean;
  readonly feed: boolean;
}

export type Ability = CaslAbility<[Action, Resource]>;

const ALL: Action[] = ['view', 'add', 'change', 'delete'];
type Grants = Partial<Record<Resource, readonly Action[]>>;

const READER: Grants = {
  report: ['view'],
  dossier: ['view'],
  sighting: ['view'],
  cve: ['view'],
  misp: ['view'],
  dashboard: ALL,
  servicerequest: ['view', 'add', 'add_ti'],
};

const GRANTS: Record<Role, Grants> = {
  GLBADM: {
    report: ALL,
    dossier: ALL,
    sighting: ALL,
    cve: ALL,
    misp: ALL,
    dashboard: ALL,
    servicerequest: [...ALL, 'add_ti'],
    organisation: ALL,
  },
  ORGADM: { ...READER, organisation: ['view'] },
  // Changing and deleting reach a contributor's own reports only, which the server checks.
  CNTRBR: { ...READER, report: ALL },
  CNTNT: READER,
  GLBACCTMNGMT: { organisation: ALL },
  ORGACCTMNGMT: { organisation: ['view'] },
};

const SWITCH_OF: Partial<Record<Resource, keyof Switches>> = {
  dossier: 'dossiers',
  sighting: 'sightings',
  cve: 'cves',
  misp: 'feed',
};

const GLOBAL_ORGANISATION_FIELDS = [
  'all',
  'name',
  'subscriptions',
  'tech-contact',
  'allowedAccounts',
  'status',
  'allowedDomains',
  'groups',
  'codename',
];

/** The rules that the server sends for a role, before the subscription narrows them. */
export function rulesFor(role: Role): Rule[] {
  return RESOURCES.flatMap((resource) =>
    (GRANTS[role][resource] ?? []).map((action) => ({ action, resource })),
  );
}

/** What a user may do. The portal and the server both decide with this. */
export function abilityFor(role: Role, rules: readonly Rule[], subscription: Switches): Ability {
  const { can, cannot, build } = new AbilityBuilder<Ability>(CaslAbility);
  const isGlobal = role === 'GLBADM' || role === 'GLBACCTMNGMT';
  const isOrganisationRole = role === 'ORGADM' || role === 'ORGACCTMNGMT';

  for (const { action, resource } of rules) {
    const needed = SWITCH_OF[resource];
    if (needed && !subscription[needed]) continue;
    if (resource === 'organisation' && action === 'change') {
      can(action, resource, isGlobal ? GLOBAL_ORGANISATION_FIELDS : ['tech-contact']);
    } else {
      can(action, resource);
    }
    if (resource === 'organisation' && action === 'view' && isOrganisationRole) {
      can('change', resource, ['tech-contact']);
    }
  }

  can(ALL, 'profile');
  if (isGlobal || isOrganisationRole) can(ALL, 'administration');
  else cannot(ALL, 'administration');
  return build({ fieldMatcher: fieldPatternMatcher });
}
