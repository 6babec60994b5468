import { checkRequest, requestForm, startingAnswers } from '@farwatch/domain';
import { digestOf } from '../database/digests';
import { flag, type Database } from '../database/tables';
import { HOUR_MS } from '../database/times';
import { USERS } from './content/accounts';
import { DESK_ADMIN, REQUESTS } from './content/requests';

const HOURS_BETWEEN_MESSAGES = 5;

function nameOf(email: string): string {
  const user = USERS.find((one) => one.email === email);
  return user ? `${user.firstName} ${user.surname}` : email;
}

function sentAt(time: Date, name: string) {
  const public_id = digestOf(`sample request ${name}`);
  return { public_id, send_key: public_id, digest: '', created_at: time.toISOString() };
}

/** Stored directly, so that loading the sample mails nobody. They go with the sample's users. */
export async function addSampleRequests(db: Database, now: Date): Promise<void> {
  for (const { sender, type, hoursAgo, messages = [], ...request } of REQUESTS) {
    const timeOf = (step: number): Date =>
      new Date(now.getTime() + (step * HOURS_BETWEEN_MESSAGES - hoursAgo) * HOUR_MS);
    const form = requestForm(type);
    const start = startingAnswers(form, timeOf(0), {
      ...request.answers,
      responseEmails: [sender],
      beganOn: timeOf(0).toISOString(),
      latestResponseDate: timeOf(200).toISOString(),
    });
    const { answers } = checkRequest(form, start, { now: timeOf(0), sender: null });
    const user = await db
      .selectFrom('users')
      .select(['id', 'organisation_id'])
      .where('email', '=', sender)
      .executeTakeFirstOrThrow();
    const { id } = await db
      .insertInto('service_requests')
      .values({
        ...sentAt(timeOf(0), `${sender} ${type}`),
        user_id: user.id,
        organisation_id: user.organisation_id,
        type,
        subject: answers.subject as string,
        answers: JSON.stringify(answers),
        status: messages.at(-1)?.[0] ?? 'OPEN',
        response_date: answers.responseDate as string,
        is_emergency: flag(form.isEmergency),
        is_brief: 0,
        updated_at: timeOf(messages.length).toISOString(),
      })
      .returning('id')
      .executeTakeFirstOrThrow();
    for (const [index, [status, text]] of messages.entries()) {
      await db
        .insertInto('request_messages')
        .values({
          ...sentAt(timeOf(index + 1), text),
          request_id: id,
          author_name: nameOf(status === 'OPEN' ? sender : DESK_ADMIN),
          is_from_desk: flag(status !== 'OPEN'),
          closes: flag(status === 'CLOSED'),
          text,
        })
        .execute();
    }
  }
}
