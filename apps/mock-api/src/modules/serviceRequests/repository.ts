import {
  displayNameOf,
  type RequestAnswers,
  type RequestSender,
  type RequestSummary,
} from '@farwatch/domain';
import type { Selectable } from 'kysely';
import type { Database, Tables } from '../../database/tables';
import type { Context } from '../../http/context';
import { say } from '../../i18n/message';
import { Refusal } from '../../refusal';
import type { Viewer } from '../accounts/viewer';

export type RequestRow = Selectable<Tables['service_requests']> &
  Pick<Selectable<Tables['users']>, 'email' | 'first_name' | 'surname' | 'is_sample'> & {
    organisation_name: string;
  };

export const isDesk = ({ ability }: Viewer): boolean => ability.can('change', 'servicerequest');

export const answersOf = (row: RequestRow): RequestAnswers =>
  JSON.parse(row.answers) as RequestAnswers;

export const responseAddressesOf = (row: RequestRow): readonly string[] =>
  answersOf(row).responseEmails as string[];

/** Not narrowed to a viewer: the caller does that. */
export async function loadRequests(db: Database, ids: readonly number[]): Promise<RequestRow[]> {
  if (ids.length === 0) return [];
  const rows = await db
    .selectFrom('service_requests as requests')
    .innerJoin('users', 'users.id', 'requests.user_id')
    .innerJoin('organisations', 'organisations.id', 'requests.organisation_id')
    .selectAll('requests')
    .select([
      'email',
      'first_name',
      'surname',
      'users.is_sample',
      'organisations.name as organisation_name',
    ])
    .where('requests.id', 'in', ids)
    .execute();
  return rows.sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id));
}

/** The sender, and colleagues to whom the response is addressed: a bare link must work for them. */
export function isCustomerOf(viewer: Viewer, row: RequestRow): boolean {
  return (
    viewer.ability.can('view', 'servicerequest') &&
    viewer.organisation.id === row.organisation_id &&
    (viewer.userId === row.user_id || responseAddressesOf(row).includes(viewer.email.toLowerCase()))
  );
}

export const mayRead = (viewer: Viewer, row: RequestRow): boolean =>
  isDesk(viewer) || isCustomerOf(viewer, row);

/** A missing request is refused like another's, so that an id tells nothing. */
export async function requireRequest(
  { db, viewer }: Context,
  publicId: string,
): Promise<RequestRow> {
  const found = await db
    .selectFrom('service_requests')
    .select('id')
    .where('public_id', '=', publicId)
    .executeTakeFirst();
  const [row] = await loadRequests(db, found ? [found.id] : []);
  if (row && mayRead(viewer, row)) return row;
  throw new Refusal('NOT_FOUND', say('serviceRequests:notFound'));
}

export async function senderOf(
  db: Database,
  { email, organisation }: Viewer,
): Promise<RequestSender> {
  const rows = await db
    .selectFrom('organisation_domains')
    .select('domain')
    .where('organisation_id', '=', organisation.id)
    .orderBy('domain')
    .execute();
  return { email, domains: rows.map(({ domain }) => domain) };
}

export function summaryOf(row: RequestRow): RequestSummary {
  return {
    id: row.public_id,
    type: row.type,
    subject: row.subject,
    status: row.status,
    isEmergency: row.is_emergency === 1,
    createdDate: row.created_at,
    updatedDate: row.updated_at,
    responseDate: row.response_date,
    senderName: displayNameOf({ ...row, firstName: row.first_name }) ?? row.email,
    senderEmail: row.email,
    organisationName: row.organisation_name,
  };
}
