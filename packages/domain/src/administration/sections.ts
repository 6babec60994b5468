import type { Role } from '../access';
import { paths } from '../navigation/paths';

const GLOBAL: readonly Role[] = ['GLBADM', 'GLBACCTMNGMT'];
const ADMINISTERING: readonly Role[] = [...GLOBAL, 'ORGADM', 'ORGACCTMNGMT'];

const SECTIONS = {
  organisations: { href: paths.administration, roles: ADMINISTERING },
  subscriptions: { href: paths.subscriptions, roles: GLOBAL },
  requests: { href: '/administration/requests', roles: ['GLBADM'] },
  publishing: { href: '/publishing', roles: ['GLBADM'] },
  sources: { href: paths.sources, roles: ['GLBADM'] },
  service: { href: paths.service, roles: ['GLBADM'] },
  mail: { href: paths.outbox, roles: ['GLBADM'] },
  aiFeedback: { href: paths.aiFeedback, roles: ['GLBADM'] },
  audit: { href: paths.auditLog, roles: ADMINISTERING },
} satisfies Record<string, { href: string; roles: readonly Role[] }>;

export type AdministrationSection = keyof typeof SECTIONS;

export interface AdministrationLink {
  readonly id: AdministrationSection;
  readonly href: string;
}

/** The portal and the server both decide with this. */
export function canOpenSection(role: Role, section: AdministrationSection): boolean {
  const roles: readonly Role[] = SECTIONS[section].roles;
  return roles.includes(role);
}

export function administrationLinksFor(role: Role): AdministrationLink[] {
  return (Object.keys(SECTIONS) as AdministrationSection[])
    .filter((id) => canOpenSection(role, id))
    .map((id) => ({ id, href: SECTIONS[id].href }));
}

export function organisationPath(id: string): string {
  return `${paths.administration}/${encodeURIComponent(id)}`;
}

export function organisationFormPath(id: string): string {
  return `${organisationPath(id)}/edit`;
}
