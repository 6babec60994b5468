import type { NamedOption, ReportAudience, ReportScope } from '@farwatch/domain';
import { sql } from 'kysely';
import { batchesOf, groupBy } from '../../database/batches';
import type { Database } from '../../database/tables';
import type { Context } from '../../http/context';
import { say, type MessageKey } from '../../i18n/message';
import { Refusal } from '../../refusal';

interface Addressee extends NamedOption {
  readonly rowId: number;
}

/** A `ReportAudience` that the viewer may publish to. */
export interface Addressees {
  readonly subscriptions: readonly Addressee[];
  readonly organisations: readonly Addressee[];
}

async function everyAddressee({ db, viewer }: Context): Promise<Addressees> {
  const { id: rowId, publicId: id, name, isVendor } = viewer.organisation;
  if (!isVendor) return { subscriptions: [], organisations: [{ rowId, id, name }] };
  const all = (table: 'subscriptions' | 'organisations'): Promise<Addressee[]> =>
    db
      .selectFrom(table)
      .select(['id as rowId', 'public_id as id', 'name'])
      .orderBy('name_key')
      .execute();
  return { subscriptions: await all('subscriptions'), organisations: await all('organisations') };
}

export async function reportScope(context: Context): Promise<ReportScope> {
  const { subscriptions, organisations } = await everyAddressee(context);
  const option = ({ id, name }: Addressee): NamedOption => ({ id, name });
  return {
    subscriptions: subscriptions.map(option),
    organisations: organisations.map(option),
    isFixed: !context.viewer.organisation.isVendor,
  };
}

/** A customer is refused another's id and an invented one alike, so that an id tells nothing. */
export async function addresseesOf(context: Context, asked: ReportAudience): Promise<Addressees> {
  const { isVendor } = context.viewer.organisation;
  const every = await everyAddressee(context);
  const chosen = (among: readonly Addressee[], ids: readonly string[], absent: MessageKey) => {
    const [wanted, known] = [new Set(ids), new Set(among.map(({ id }) => id))];
    const unknown = ids.find((id) => !known.has(id));
    if (unknown === undefined) return among.filter(({ id }) => wanted.has(id));
    throw isVendor
      ? new Refusal('BAD_USER_INPUT', say(absent, { id: unknown }))
      : new Refusal('FORBIDDEN', say('publishing:ownOrganisationOnly'));
  };
  const addressees = {
    subscriptions: chosen(every.subscriptions, asked.subscriptionIds, 'publishing:noSubscription'),
    organisations: chosen(every.organisations, asked.organisationIds, 'publishing:noOrganisation'),
  };
  return isVendor ? addressees : every;
}

export function publicIdsOf({ subscriptions, organisations }: Addressees): ReportAudience {
  return {
    subscriptionIds: subscriptions.map(({ id }) => id),
    organisationIds: organisations.map(({ id }) => id),
  };
}

/** A draft may name a subscription or an organisation that has since been removed. */
export async function stillExisting(
  context: Context,
  audience: ReportAudience,
): Promise<ReportAudience> {
  const every = publicIdsOf(await everyAddressee(context));
  return {
    subscriptionIds: every.subscriptionIds.filter((id) => audience.subscriptionIds.includes(id)),
    organisationIds: every.organisationIds.filter((id) => audience.organisationIds.includes(id)),
  };
}

/** Takes ids of reports that the viewer may change. */
export async function audiencesOf(
  db: Database,
  reportIds: readonly number[],
): Promise<(reportId: number) => ReportAudience> {
  const read = async (kind: 'subscription' | 'organisation') => {
    const rows = await db
      .selectFrom([`report_${kind}s as readers`, `${kind}s as named`])
      .whereRef('named.id', '=', sql.ref(`${kind}_id`))
      .select(['report_id', 'public_id'])
      .where('report_id', 'in', reportIds)
      .orderBy('name_key')
      .execute();
    const byReport = groupBy(rows, (row) => row.report_id);
    return (id: number): string[] => (byReport.get(id) ?? []).map((row) => row.public_id);
  };
  const [subscriptions, organisations] = [await read('subscription'), await read('organisation')];
  return (id) => ({ subscriptionIds: subscriptions(id), organisationIds: organisations(id) });
}

export async function addressReport(
  db: Database,
  reportId: number,
  { subscriptions, organisations }: Addressees,
): Promise<void> {
  for (const table of ['report_subscriptions', 'report_organisations'] as const) {
    await db.deleteFrom(table).where('report_id', '=', reportId).execute();
  }
  for (const batch of batchesOf(subscriptions)) {
    const rows = batch.map(({ rowId }) => ({ report_id: reportId, subscription_id: rowId }));
    await db.insertInto('report_subscriptions').values(rows).execute();
  }
  for (const batch of batchesOf(organisations)) {
    const rows = batch.map(({ rowId }) => ({ report_id: reportId, organisation_id: rowId }));
    await db.insertInto('report_organisations').values(rows).execute();
  }
}
