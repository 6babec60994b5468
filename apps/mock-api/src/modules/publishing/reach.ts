import {
  BLANK_REPORT,
  tidyReport,
  type NamedOption,
  type ReaderView,
  type ReportForm,
  type ReportReach,
} from '@farwatch/domain';
import type { Database } from '../../database/tables';
import type { Context } from '../../http/context';
import { say } from '../../i18n/message';
import { Refusal } from '../../refusal';
import { admitsUsers } from '../accounts/viewer';
import { actorDirectory } from '../actors/directory';
import { countAnnouncement } from '../alerts/announceReport';
import { linksOf } from '../reports/linkReports';
import { readableReports } from '../reports/visibility';
import { addresseesOf, type Addressees } from './audience';
import { factsOfEntry } from './entryRows';
import { revise, type Changes } from './revision';
import { requireChangeable } from './rights';

const MOST_DUPLICATES = 5;

const rowIdsOf = (named: readonly { rowId: number }[]): number[] => named.map(({ rowId }) => rowId);

function addressedOrganisations(db: Database, { subscriptions, organisations }: Addressees) {
  const subscribers = db
    .selectFrom('organisation_subscriptions')
    .select('organisation_id')
    .where('subscription_id', 'in', rowIdsOf(subscriptions));
  return db
    .selectFrom('organisations')
    .selectAll()
    .where((where) =>
      where.or([
        where('id', 'in', rowIdsOf(organisations)),
        where('id', 'in', subscribers),
        subscriptions.length > 0 ? where('is_vendor', '=', 1) : where.lit(false),
      ]),
    )
    .orderBy('is_vendor')
    .orderBy('name_key');
}

async function duplicatesOf(
  context: Context,
  { title, reportId }: ReportForm,
  ownId = '',
): Promise<ReportReach['duplicates']> {
  const rows = await readableReports(context)
    .select(['public_id', 'title', 'is_customer_specific'])
    .where('public_id', '!=', ownId)
    .where(({ eb, fn, or, val }) =>
      or([
        eb(fn('lower', ['title']), '=', fn('lower', [val(title)])),
        eb(fn('lower', ['report_id']), '=', fn('lower', [val(reportId)])),
      ]),
    )
    .orderBy('title')
    .orderBy('public_id')
    .limit(MOST_DUPLICATES)
    .execute();
  return rows.map((row) => ({
    id: row.public_id,
    title: row.title,
    isOrganisationReport: row.is_customer_specific === 1,
  }));
}

export async function reachOf(
  context: Context,
  asked: { readonly id?: string; readonly form: Partial<ReportForm> },
): Promise<ReportReach> {
  const form = tidyReport({ ...BLANK_REPORT, ...asked.form });
  const addressees = await addresseesOf(context, form);
  const addressed = await addressedOrganisations(context.db, addressees).execute();
  const named = (isAdmitted: boolean): NamedOption[] =>
    addressed
      .filter((organisation) => admitsUsers(organisation, context.now()) === isAdmitted)
      .map(({ public_id: id, name }) => ({ id, name }));
  return {
    readers: named(true),
    lockedOut: named(false),
    mailCount: await countAnnouncement(context, {
      subscriptionIds: rowIdsOf(addressees.subscriptions),
      organisationIds: rowIdsOf(addressees.organisations),
    }),
    duplicates: await duplicatesOf(context, form, asked.id),
  };
}

export async function readerViewOf(
  context: Context,
  asked: Changes & { readonly id?: string; readonly organisationId: string },
): Promise<ReaderView> {
  const { db } = context;
  const organisation = await db
    .selectFrom('organisations')
    .selectAll()
    .where('public_id', '=', asked.organisationId)
    .executeTakeFirst();
  if (!organisation) throw new Refusal('NOT_FOUND', say('administration:noOrganisation'));
  const held = asked.id ? await requireChangeable(context, asked.id) : null;
  const { entry, addressees } = await revise(context, held, asked);
  const isAddressed = await addressedOrganisations(db, addressees)
    .where('id', '=', organisation.id)
    .executeTakeFirst();
  const subscribed = await db
    .selectFrom('organisation_subscriptions')
    .select('subscription_id')
    .where('organisation_id', '=', organisation.id)
    .execute();
  const holds = ({ rowId }: { rowId: number }): boolean =>
    organisation.is_vendor === 1 || subscribed.some((row) => row.subscription_id === rowId);
  const { title, markdown } = entry.form;
  const links = linksOf(
    { id: 0, title, markdown: markdown ?? '', facts: JSON.stringify(factsOfEntry(entry)) },
    await actorDirectory(db),
  );
  const ifLeftOut = addressees.organisations.length > 0 ? 'notNamed' : 'notSubscribed';
  const ifAddressed = admitsUsers(organisation, context.now()) ? 'reads' : 'lockedOut';
  return {
    verdict: isAddressed ? ifAddressed : ifLeftOut,
    subscriptions: addressees.subscriptions.filter(holds).map(({ name }) => name),
    actors: links.map(({ tag, name, mentions }) => ({
      tag,
      name,
      mentions: JSON.parse(mentions) as string[],
    })),
    linksActors: organisation.has_dossiers === 1,
    linksCves: organisation.has_dossiers === 1 && organisation.has_cves === 1,
    canViewIocs: entry.provenance.format !== 'misp' || organisation.has_feed === 1,
  };
}
