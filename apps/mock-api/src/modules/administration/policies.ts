import {
  canOpenSection,
  managesEveryOrganisation,
  type AdministrationSection,
} from '@farwatch/domain';
import type { Context } from '../../http/context';
import { forbidden, type Policy } from '../../http/policy';
import { loadViewer } from '../accounts/viewer';

export function opens(section: AdministrationSection): Policy {
  return ({ role }) => {
    if (!canOpenSection(role, section)) throw forbidden();
  };
}

export const administers = opens('organisations');

export const administersEveryone: Policy = ({ ability }) => {
  if (!managesEveryOrganisation(ability)) throw forbidden();
};

/**
 * Makes a change in one transaction, with the rights that the viewer has once it has begun.
 * Otherwise two admins could each remove the other.
 */
export function asAdministrator<Result>(
  context: Context,
  change: (within: Context) => Promise<Result>,
): Promise<Result> {
  return context.db.transaction().execute(async (db) => {
    const viewer = await loadViewer(db, context.viewer.userId, context.now());
    if (viewer?.role !== context.viewer.role) throw forbidden();
    return change({ ...context, db, viewer });
  });
}
