import type { ReaderRating, Report } from '@farwatch/api-client/contract';
import type { Context } from '../../http/context';
import { say } from '../../i18n/message';
import { Refusal } from '../../refusal';
import { requireReport } from './lookUp';

/** A new rating replaces the user's last, and keeps their feedback. */
export async function rateReport(context: Context, id: string, rating: number): Promise<void> {
  const report = await requireReport(context, id);
  const given = { rating, rated_at: context.now().toISOString() };
  await context.db
    .insertInto('report_ratings')
    .values({ report_id: report.id, user_id: context.viewer.userId, ...given })
    .onConflict((conflict) => conflict.columns(['report_id', 'user_id']).doUpdateSet(given))
    .execute();
}

export async function giveFeedback(context: Context, id: string, feedback: string): Promise<void> {
  const report = await requireReport(context, id);
  const { numUpdatedRows } = await context.db
    .updateTable('report_ratings')
    .set({ feedback: feedback.trim() || null, rated_at: context.now().toISOString() })
    .where('report_id', '=', report.id)
    .where('user_id', '=', context.viewer.userId)
    .executeTakeFirstOrThrow();
  if (!numUpdatedRows) {
    throw new Refusal('BAD_USER_INPUT', say('reports:rateFirst'));
  }
}

function everyRating({ db }: Context, reportId: number): Promise<ReaderRating[]> {
  return db
    .selectFrom('report_ratings')
    .innerJoin('users', 'users.id', 'user_id')
    .innerJoin('organisations', 'organisations.id', 'organisation_id')
    .select(['rating', 'feedback', 'rated_at as date', 'email', 'name as organisationName'])
    .where('report_id', '=', reportId)
    .orderBy('rated_at', 'desc')
    .orderBy('email')
    .execute();
}

/** No average is shown to a reader: it would tell of other customers. */
export async function ratingsOf(
  context: Context,
  reportId: number,
): Promise<Pick<Report, 'rating' | 'feedback' | 'readerRatings'>> {
  const { db, viewer } = context;
  const own = await db
    .selectFrom('report_ratings')
    .select(['rating', 'feedback'])
    .where('report_id', '=', reportId)
    .where('user_id', '=', viewer.userId)
    .executeTakeFirst();
  return {
    rating: own?.rating ?? null,
    feedback: own?.feedback ?? null,
    readerRatings: viewer.readsForEveryCustomer ? await everyRating(context, reportId) : null,
  };
}
