import type { Ability, Role } from '../access';
import { activeMenuItem, menuFor, paths, redirectFor, type MenuItemId } from '../navigation';

const STEPS = [
  { id: 'welcome' },
  { id: 'menu' },
  { id: 'dashboard', path: paths.dashboard },
  { id: 'search', needs: 'research' },
  { id: 'searchResults', path: paths.search, search: '?q=*' },
  { id: 'research', path: paths.reports },
  { id: 'reports', path: paths.reports },
  { id: 'filters', path: paths.reports },
  { id: 'savedSearches', path: paths.reports },
  { id: 'actors', path: paths.actors },
  { id: 'cves', path: paths.cves },
  { id: 'sightings', path: paths.sightings },
  { id: 'iocs', path: paths.iocs },
  { id: 'aiSearch', path: paths.aiSearch },
  { id: 'myReports', path: paths.myReports },
  { id: 'serviceRequest', path: paths.serviceRequest },
  { id: 'signatures', path: paths.signatures },
  { id: 'administration', path: paths.administration },
  { id: 'closing' },
] as const;

export type TourStepId = (typeof STEPS)[number]['id'];

export interface TourStep {
  readonly id: TourStepId;
  /** The page that it is shown on. Without one, it is shown wherever the user is. */
  readonly path?: string;
  readonly search?: string;
  /** The menu item that the user must have. @default the one that `path` lies under */
  readonly needs?: MenuItemId;
}

/** The steps about what this user may see. */
export function tourStepsFor(role: Role, ability: Ability): TourStep[] {
  const menu = menuFor(role, ability, null);
  return STEPS.filter(({ path, needs }: TourStep) => {
    if (path && redirectFor(path, ability)) return false;
    const item = needs ?? (path && activeMenuItem(path));
    return !item || menu.some(({ id }) => id === item);
  });
}
