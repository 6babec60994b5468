import { rulesFor, type Action, type Resource } from '@farwatch/domain';
import type { Viewer } from '../modules/accounts/viewer';
import { Refusal } from '../refusal';

/** Throws a `Refusal` when the viewer may not go on. */
export type Policy = (viewer: Viewer) => void;

const NOUNS: Partial<Record<Resource, string>> = {
  dossier: 'actor',
  misp: 'signature event',
  cve: 'cves',
};

export function outsideSubscription(resource: Resource): Refusal {
  const noun = NOUNS[resource] ?? resource;
  return new Refusal(
    'OUTSIDE_SUBSCRIPTION',
    `You are unable to view the selected ${noun} as they are not included in your subscription.`,
  );
}

export function forbidden(): Refusal {
  return new Refusal('FORBIDDEN', 'You do not have permission to access this module.');
}

export const signedIn: Policy = () => {};

export function may(action: Action, resource: Resource): Policy {
  return ({ ability, role }) => {
    if (ability.can(action, resource)) return;
    const roleAllows = rulesFor(role).some(
      (rule) => rule.action === action && rule.resource === resource,
    );
    throw roleAllows ? outsideSubscription(resource) : forbidden();
  };
}
