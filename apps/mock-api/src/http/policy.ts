import { rulesFor, type Action, type Resource } from '@farwatch/domain';
import { say, type Message } from '../i18n/message';
import type { Viewer } from '../modules/accounts/viewer';
import { Refusal } from '../refusal';

/** Throws a `Refusal` when the viewer may not go on. */
export type Policy = (viewer: Viewer) => void;

const WITHHELD: Partial<Record<Resource, Message>> = {
  report: say('request:withheld.report'),
  dossier: say('request:withheld.actor'),
  sighting: say('request:withheld.sighting'),
  misp: say('request:withheld.event'),
  cve: say('request:withheld.cves'),
};

export function outsideSubscription(resource: Resource): Refusal {
  return new Refusal('OUTSIDE_SUBSCRIPTION', WITHHELD[resource] ?? say('request:forbidden'));
}

export function forbidden(): Refusal {
  return new Refusal('FORBIDDEN', say('request:forbidden'));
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
