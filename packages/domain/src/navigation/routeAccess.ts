import type { Ability } from '../access';
import { matchRoute } from './areas';
import { paths } from './paths';

/** What the user asked for that their subscription lacks. */
export type Withheld = 'report' | 'actor' | 'actors' | 'sighting' | 'signatureEvent' | 'cves';

export interface Redirect {
  readonly to: string;
  readonly withheld?: Withheld;
}

function canAdminister(ability: Ability): boolean {
  return ability.can('view', 'administration') || ability.can('view', 'organisation');
}

function researchRedirect(pattern: string, ability: Ability): Redirect | null {
  if (ability.cannot('view', 'report') && canAdminister(ability)) {
    return { to: paths.administration };
  }
  const unless = (isAllowed: boolean, withheld: Withheld): Redirect | null =>
    isAllowed ? null : { to: paths.reports, withheld };
  const hasDossiers = ability.can('view', 'dossier');
  switch (pattern) {
    case paths.sightings:
      return unless(ability.can('view', 'sighting'), 'sighting');
    case paths.actors:
      return unless(hasDossiers, 'actors');
    case '/actor/:id':
    case '/my-reports/actor/:id':
      return unless(hasDossiers, 'actor');
    case paths.cves:
    case paths.exposure:
    case paths.products:
    case '/cve/:id':
      return unless(hasDossiers && ability.can('view', 'cve'), 'cves');
    default:
      return null;
  }
}

/** Where to send a user who may not stay at this path. Nobody is sent away before the rules load. */
export function redirectFor(pathname: string, ability: Ability | null): Redirect | null {
  const route = matchRoute(pathname);
  if (!route || !ability) return null;
  switch (route.area) {
    case 'dashboard':
      return ability.can('view', 'dashboard') || !canAdminister(ability)
        ? null
        : { to: paths.administration };
    case 'administration':
      return canAdminister(ability) ? null : { to: paths.home };
    case 'serviceRequest':
      return ability.can('view', 'servicerequest') ? null : { to: paths.home };
    case 'publishing':
      return ability.can('add', 'report') ? null : { to: paths.home };
    case 'signatures':
      if (ability.can('view', 'misp')) return null;
      // Those who read no reports lack it by their role, whatever the subscription.
      return {
        to: paths.home,
        ...(ability.can('view', 'report') && { withheld: 'signatureEvent' }),
      };
    case 'iocs':
    case 'profile':
    case 'help':
      return null;
    default:
      return researchRedirect(route.pattern, ability);
  }
}
