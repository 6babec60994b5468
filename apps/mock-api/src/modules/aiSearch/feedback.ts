import {
  AI_FEEDBACK_PAGE_SIZE,
  type AiFeedbackReply,
  type AiFeedbackRequest,
} from '@farwatch/api-client/contract';
import { randomId } from '../../database/digests';
import { flag } from '../../database/tables';
import type { Context } from '../../http/context';

/** The server keeps no question or answer until its asker shares one this way. */
export async function saveFeedback(
  { db, viewer, now }: Context,
  feedback: AiFeedbackRequest,
): Promise<void> {
  const copy = {
    question: feedback.query,
    answer: feedback.answer,
    source_titles: JSON.stringify(feedback.source_titles ?? []),
    is_helpful: flag(feedback.is_helpful),
    comment: feedback.comment ?? '',
    given_at: now().toISOString(),
  };
  await db
    .insertInto('ai_feedback')
    .values({ public_id: randomId(), user_id: viewer.userId, ref_id: feedback.ref_id, ...copy })
    .onConflict((conflict) => conflict.columns(['user_id', 'ref_id']).doUpdateSet(copy))
    .execute();
}

/** Every customer's, newest first. */
export async function listFeedback({ db }: Context, page: number): Promise<AiFeedbackReply> {
  const { count } = await db
    .selectFrom('ai_feedback')
    .select(({ fn }) => fn.countAll().as('count'))
    .executeTakeFirstOrThrow();
  const rows = await db
    .selectFrom('ai_feedback')
    .innerJoin('users', 'users.id', 'user_id')
    .innerJoin('organisations', 'organisations.id', 'users.organisation_id')
    .selectAll('ai_feedback')
    .select(['users.email', 'organisations.name'])
    .orderBy('given_at', 'desc')
    .orderBy('ai_feedback.id', 'desc')
    .limit(AI_FEEDBACK_PAGE_SIZE)
    .offset((page - 1) * AI_FEEDBACK_PAGE_SIZE)
    .execute();
  return {
    totalCount: Number(count),
    rows: rows.map((row) => ({
      id: row.public_id,
      givenAt: row.given_at,
      email: row.email,
      organisationName: row.name,
      question: row.question,
      answer: row.answer,
      sourceTitles: JSON.parse(row.source_titles) as string[],
      isHelpful: row.is_helpful === 1,
      comment: row.comment,
    })),
  };
}
