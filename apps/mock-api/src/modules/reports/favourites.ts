import type { FavouriteUser } from '@farwatch/api-client/contract';
import { booleanOf } from '@farwatch/domain';
import type { Context } from '../../http/context';
import { untranslated } from '../../i18n/message';
import { Refusal } from '../../refusal';
import { anyOf, type Condition } from '../../search/engine';
import type { Binding } from '../search/section';
import { requireReport } from './lookUp';
import { readableReports } from './visibility';

export function favouritesOf(context: Context): Promise<{ id: number; public_id: string }[]> {
  return readableReports(context, ['own'])
    .innerJoin('report_favourites as favourite', 'favourite.report_id', 'reports.id')
    .select(['id', 'public_id'])
    .where('favourite.user_id', '=', context.viewer.userId)
    .orderBy('public_id')
    .execute();
}

/** Favourites differ for each user, so they are not in the index. */
export function favouriteBinding(context: Context): Binding {
  return {
    async filter(values) {
      const wanted = values.map(booleanOf);
      if (wanted.includes(null)) {
        throw new Refusal(
          'BAD_USER_INPUT',
          untranslated('The filter "favourite" takes true or false.'),
        );
      }
      const ids = (await favouritesOf(context)).map(({ id }) => id);
      const child: Condition = { kind: 'ids', ids };
      return anyOf(
        ...wanted.map((isWanted): Condition => (isWanted ? child : { kind: 'not', child })),
      );
    },
  };
}

/** A report may be written for several customers, and none may learn of another's users. */
export async function colleaguesFavouring(
  { db, viewer }: Context,
  reportId: number,
): Promise<FavouriteUser[]> {
  const users = await db
    .selectFrom('report_favourites')
    .innerJoin('users', 'users.id', 'user_id')
    .select(['public_id', 'first_name', 'surname', 'email'])
    .where('report_id', '=', reportId)
    .where('organisation_id', '=', viewer.organisation.id)
    .orderBy('email')
    .execute();
  return users.map((user) => ({
    id: user.public_id,
    name: [user.first_name, user.surname].filter(Boolean).join(' ') || user.email,
  }));
}

export async function setFavourite(
  context: Context,
  id: string,
  isFavourite: boolean,
): Promise<void> {
  const { db, viewer } = context;
  const report = await requireReport(context, id, ['own']);
  await (
    isFavourite
      ? db
          .insertInto('report_favourites')
          .values({ report_id: report.id, user_id: viewer.userId })
          .onConflict((conflict) => conflict.doNothing())
      : db
          .deleteFrom('report_favourites')
          .where('report_id', '=', report.id)
          .where('user_id', '=', viewer.userId)
  ).execute();
}
