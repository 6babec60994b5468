import { isAccountManagement, type Ability, type Resource, type Role } from '../access';
import { matchRoute, type Area } from './areas';
import { paths } from './paths';

export type MenuItemId =
  | 'dashboard'
  | 'research'
  | 'myReports'
  | 'serviceRequest'
  | 'signatures'
  | 'help'
  | 'administration';

export interface MenuEntry {
  readonly id: MenuItemId;
  readonly href: string;
  readonly isExternal: boolean;
}

const MENU: readonly { id: MenuItemId; href: string; needs: Resource; areas: Area[] }[] = [
  { id: 'dashboard', href: paths.dashboard, needs: 'dashboard', areas: ['dashboard'] },
  {
    id: 'research',
    href: paths.reports,
    needs: 'report',
    areas: ['search', 'reports', 'publishing', 'actors', 'sightings', 'iocs', 'aiSearch', 'cves'],
  },
  { id: 'myReports', href: paths.myReports, needs: 'report', areas: ['myReports'] },
  {
    id: 'serviceRequest',
    href: paths.serviceRequest,
    needs: 'servicerequest',
    areas: ['serviceRequest'],
  },
  { id: 'signatures', href: paths.signatures, needs: 'misp', areas: ['signatures'] },
  { id: 'help', href: paths.help, needs: 'profile', areas: ['help'] },
  {
    id: 'administration',
    href: paths.administration,
    needs: 'administration',
    areas: ['administration'],
  },
];

export function menuFor(role: Role, ability: Ability, mispUrl: string | null): MenuEntry[] {
  return MENU.filter(({ id }) => id === 'administration' || !isAccountManagement(role))
    .filter(({ needs }) => ability.can('view', needs))
    .map(({ id, href }) =>
      id === 'signatures' && mispUrl
        ? { id, href: mispUrl, isExternal: true }
        : { id, href, isExternal: false },
    );
}

/** A detail page lights up the item that it lies under. For an admin, publishing is administration. */
export function activeMenuItem(pathname: string, ability?: Ability): MenuItemId | null {
  const area = matchRoute(pathname)?.area;
  if (area === 'publishing' && ability?.can('view', 'administration')) return 'administration';
  return MENU.find(({ areas }) => area && areas.includes(area))?.id ?? null;
}
