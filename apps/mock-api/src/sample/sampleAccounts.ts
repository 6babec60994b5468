import type { ConfigReply } from '@farwatch/api-client/contract';
import { roleOf, type Group } from '@farwatch/domain';
import type { Database } from '../database/tables';

/** Sample accounts have no password, so they stop working once there is anything to protect. */
export async function holdsNothingPrivate(db: Database): Promise<boolean> {
  const realUser = db.selectFrom('users').select('id').where('is_sample', '=', 0);
  const customerReport = db
    .selectFrom('reports')
    .select('id')
    .where('is_customer_specific', '=', 1)
    .where('is_sample', '=', 0);
  const customerDraft = db
    .selectFrom('drafts')
    .select('id')
    .where('is_customer_specific', '=', 1)
    .where('is_sample', '=', 0);
  const customerSighting = db
    .selectFrom('sightings')
    .select('id')
    .where('owner_id', 'is not', null);
  return !(await realUser
    .unionAll(customerReport)
    .unionAll(customerDraft)
    .unionAll(customerSighting)
    .limit(1)
    .executeTakeFirst());
}

export async function sampleAccounts(db: Database): Promise<ConfigReply['sampleAccounts']> {
  const users = await db
    .selectFrom('users')
    .innerJoin('organisations', 'organisations.id', 'organisation_id')
    .select(['email', 'first_name', 'surname', 'groups', 'is_vendor', 'name'])
    .where('users.is_sample', '=', 1)
    .where('is_active', '=', 1)
    .where('invited_at', 'is', null)
    .where('password_hash', 'is', null)
    .orderBy('users.id')
    .execute();
  return users.map((user) => ({
    email: user.email,
    name: [user.first_name, user.surname].join(' '),
    role: roleOf(JSON.parse(user.groups) as Group[], user.is_vendor === 1),
    organisationName: user.name,
  }));
}
