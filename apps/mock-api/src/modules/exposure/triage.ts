import { LONGEST_EXPOSURE_NOTE, parseCveId, type Colleague } from '@farwatch/domain';
import type { Context } from '../../http/context';
import type { ArgumentsOf } from '../../http/operations';
import { say } from '../../i18n/message';
import { Refusal } from '../../refusal';

/** Those who have left stay on the list while they own a row. */
export async function colleaguesOf({
  db,
  viewer,
}: Context): Promise<(Colleague & { userId: number })[]> {
  const { id } = viewer.organisation;
  const owners = db.selectFrom('exposures').select('owner_id').where('organisation_id', '=', id);
  const users = await db
    .selectFrom('users')
    .select(['id', 'public_id', 'first_name', 'surname', 'email'])
    .where('organisation_id', '=', id)
    .where((user) => user('is_active', '=', 1).or('id', 'in', owners))
    .orderBy('first_name', (order) => order.asc().nullsFirst())
    .orderBy('email')
    .execute();
  return users.map((user) => ({
    id: user.public_id,
    userId: user.id,
    name: [user.first_name, user.surname].join(' ').trim() || user.email,
  }));
}

/** Changes only what is given, so that two people can work on one row. */
export async function triageExposure(
  context: Context,
  { cveId, status, ownerId, note }: ArgumentsOf<'triageExposure'>,
): Promise<void> {
  const { db, viewer } = context;
  if (note && note.length > LONGEST_EXPOSURE_NOTE)
    throw new Refusal(
      'BAD_USER_INPUT',
      say('exposure:noteTooLong', { count: LONGEST_EXPOSURE_NOTE }),
    );
  const owner = ownerId ? (await colleaguesOf(context)).find(({ id }) => id === ownerId) : null;
  if (owner === undefined) throw new Refusal('BAD_USER_INPUT', say('exposure:ownerOutside'));
  const changed = await db
    .updateTable('exposures')
    .set(({ ref }) => ({
      status: status ?? ref('status'),
      owner_id: ownerId === undefined ? undefined : (owner?.userId ?? null),
      note: note === undefined ? undefined : (note?.trim() ?? ''),
    }))
    .where('organisation_id', '=', viewer.organisation.id)
    .where(
      'cve_row',
      'in',
      db
        .selectFrom('cves')
        .select('id')
        .where('cve_id', '=', parseCveId(cveId) ?? ''),
    )
    .returning('cve_row')
    .execute();
  if (changed.length === 0) throw new Refusal('NOT_FOUND', say('exposure:notExposed'));
}
