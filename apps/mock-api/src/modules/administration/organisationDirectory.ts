import {
  managesEveryOrganisation,
  type Counted,
  type ManagedOrganisation,
  type OrganisationSort,
  type OrganisationStatus,
} from '@farwatch/domain';
import type { Selectable } from 'kysely';
import { groupBy } from '../../database/batches';
import type { Tables } from '../../database/tables';
import type { Context } from '../../http/context';
import { say } from '../../i18n/message';
import { Refusal } from '../../refusal';
import { byText, listPage, type Listing, type Order } from './listing';
import { usersOf, type UserRecord } from './userDirectory';

export interface OrganisationRecord extends ManagedOrganisation {
  readonly rowId: number;
}

type Outline = Omit<OrganisationRecord, 'administrators'>;

const STATUSES: readonly OrganisationStatus[] = ['active', 'trial', 'trialExpired', 'suspended'];

function statusOf(row: Selectable<Tables['organisations']>, now: Date): OrganisationStatus {
  const isOver = (row.trial_ends_at ?? '') <= now.toISOString();
  return row.status === 'trial' && isOver ? 'trialExpired' : row.status;
}

/** Never reaches beyond the organisations that the viewer administers. */
async function outlinesOf({ db, viewer, now }: Context, publicId?: string): Promise<Outline[]> {
  const isGlobal = managesEveryOrganisation(viewer.ability);
  let reach = db.selectFrom('organisations');
  if (!isGlobal) reach = reach.where('id', '=', viewer.organisation.id);
  if (publicId !== undefined) reach = reach.where('public_id', '=', publicId);
  const ids = reach.select('id');

  const domains = groupBy(
    await db
      .selectFrom('organisation_domains')
      .selectAll()
      .where('organisation_id', 'in', ids)
      .orderBy('domain')
      .execute(),
    (row) => row.organisation_id,
  );
  const subscriptions = groupBy(
    await db
      .selectFrom('organisation_subscriptions')
      .innerJoin('subscriptions', 'subscriptions.id', 'subscription_id')
      .select(['organisation_id', 'public_id as id', 'name'])
      .where('organisation_id', 'in', ids)
      .orderBy('name_key')
      .execute(),
    (row) => row.organisation_id,
  );
  const accounts = db
    .selectFrom('users')
    .select(({ fn }) => fn.countAll<number>().as('count'))
    .where('is_active', '=', 1);
  const rows = await reach
    .selectAll()
    .select(({ ref }) => accounts.where('organisation_id', '=', ref('organisations.id')).as('used'))
    .execute();

  return rows.map((row) => ({
    rowId: row.id,
    organisationId: row.public_id,
    organisationName: row.name,
    codename: isGlobal ? row.codename : null,
    isVendor: row.is_vendor === 1,
    status: statusOf(row, now()),
    trialEndsOn: row.trial_ends_at?.slice(0, 10) ?? null,
    scope: {
      subscriptions: subscriptions.get(row.id) ?? [],
      dossiers: row.has_dossiers === 1,
      sightings: row.has_sightings === 1,
      cves: row.has_cves === 1,
      feed: row.has_feed === 1,
    },
    activityRange: { start: row.contract_starts_on, end: row.contract_ends_on },
    allowedDomains: domains.get(row.id)?.map(({ domain }) => domain) ?? [],
    accountsAllowed: row.accounts_allowed,
    accountsUsed: Number(row.used),
    techContact: row.tech_contact,
    requiresTwoFactor: row.requires_two_factor === 1,
  }));
}

const isAdministrator = ({ role, status }: UserRecord): boolean =>
  (role === 'GLBADM' || role === 'ORGADM') && status !== 'disabled';

async function completed(
  context: Context,
  outlines: readonly Outline[],
): Promise<OrganisationRecord[]> {
  if (outlines.length === 0) return [];
  const users = await usersOf(context, { organisationRowIds: outlines.map(({ rowId }) => rowId) });
  const administrators = users.filter(isAdministrator);
  return outlines.map((outline) => ({
    ...outline,
    administrators: administrators
      .filter(({ organisationRowId }) => organisationRowId === outline.rowId)
      .map(({ email }) => email)
      .sort(),
  }));
}

/** The viewer's own by default. Another customer's and a missing one give the same error. */
export async function requireOrganisation(
  context: Context,
  publicId?: string | null,
): Promise<OrganisationRecord> {
  const outlines = await outlinesOf(context, publicId ?? context.viewer.organisation.publicId);
  const [organisation] = await completed(context, outlines);
  if (!organisation) throw new Refusal('NOT_FOUND', say('administration:noOrganisation'));
  return organisation;
}

const ORDERS: Record<OrganisationSort, Order<Outline>> = {
  name: byText((one) => one.organisationName),
  status: (a, b) => STATUSES.indexOf(a.status) - STATUSES.indexOf(b.status),
  // Contracts with no end come after those that end.
  activity_range: byText((one) => one.activityRange.end ?? 'never'),
  accounts: (a, b) => a.accountsUsed - b.accountsUsed,
};

export async function organisationPage(
  context: Context,
  listing: Listing<OrganisationSort>,
): Promise<Counted<OrganisationRecord>> {
  const { totalCount, content } = listPage(
    await outlinesOf(context),
    listing,
    {
      textsOf: (one) => [
        one.organisationName,
        one.codename,
        one.organisationId,
        ...one.allowedDomains,
      ],
      orders: ORDERS,
      tieBreak: ORDERS.name,
    },
    context.now(),
  );
  return { totalCount, content: await completed(context, content) };
}
