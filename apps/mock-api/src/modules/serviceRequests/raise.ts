import type {
  MutationStServiceRequestArgs,
  MutationTiServiceRequestArgs,
} from '@farwatch/api-client/contract';
import {
  answerTo,
  checkRequest,
  REQUEST_FAMILIES,
  requestFieldsOf,
  requestForm,
  type RequestAnswers,
  type RequestFamily,
  type RequestForm,
} from '@farwatch/domain';
import { z } from 'zod/mini';
import { randomId } from '../../database/digests';
import { flag } from '../../database/tables';
import { HOUR_MS } from '../../database/times';
import type { Context } from '../../http/context';
import { limitRate } from '../../http/rateLimit';
import { parseJson } from '../../http/readJson';
import { untranslated } from '../../i18n/message';
import { Refusal } from '../../refusal';
import { requireReport } from '../reports/lookUp';
import { attach, heldFiles } from './attachments';
import { invalid } from './invalid';
import { REQUEST_RECEIVED, tellDesk } from './letters';
import { senderOf } from './repository';
import { earlierSend, sendOf } from './sendOnce';

type Arguments = MutationTiServiceRequestArgs & MutationStServiceRequestArgs;

const REQUESTS = { most: 60, withinMs: HOUR_MS };

function formNamed(family: RequestFamily, type: string): RequestForm {
  const ids = REQUEST_FAMILIES[family];
  const id = ids.find(
    (one) =>
      one ===
      type
        .trim()
        .toLowerCase()
        .replace(/[\s_]+/g, '-'),
  );
  if (id) return requestForm(id);
  throw invalid({ type: { code: 'notAChoice', value: ids.join(', ') } });
}

function detailsIn(text: string, form: RequestForm): RequestAnswers {
  const details = parseJson(text, z.record(z.string(), z.unknown()), '"details"');
  const names: string[] = requestFieldsOf(form).flatMap(({ kind, name }) =>
    kind === 'files' ? [] : name,
  );
  const unknown = Object.keys(details).find((name) => !names.includes(name));
  if (unknown === undefined) return details;
  throw new Refusal(
    'BAD_USER_INPUT',
    untranslated(
      `${form.id} has no field "${unknown.slice(0, 100)}". It has: ${names.join(', ')}.`,
    ),
  );
}

/** The title is the report's own. A TLP:RED one stays out of mail, so its request is encrypted. */
async function withReport(context: Context, answers: RequestAnswers): Promise<RequestAnswers> {
  const id = answerTo({ kind: 'report', name: 'report' }, answers)?.id;
  if (!id) return answers;
  const { title, tlp, is_customer_specific } = await requireReport(context, id);
  const report = { id, title, isOrganisationReport: is_customer_specific === 1 };
  return { ...answers, report, ...(tlp === 'RED' && { isEncryptResponse: true }) };
}

/** Gives the request's public id. */
export async function raiseRequest(
  context: Context,
  family: RequestFamily,
  args: Arguments,
): Promise<string> {
  const { db, viewer, now } = context;
  const { type, details, attachmentIds, idempotencyKey, ...named } = args;
  const form = formNamed(family, type);
  const isBrief = details == null;
  const given = {
    ...(isBrief ? { responseEmails: [viewer.email] } : detailsIn(details, form)),
    ...Object.fromEntries(Object.entries(named).filter(([, value]) => value != null)),
  } as RequestAnswers;
  const send = sendOf(viewer, idempotencyKey, [form.id, given, attachmentIds]);
  const repeated = await earlierSend(db, 'service_requests', send);
  if (repeated) return repeated;
  // Emergencies are counted apart, so that other requests can never hold one up.
  await limitRate(
    context,
    `${form.isEmergency ? 'emergencies' : 'requests'}:${viewer.publicId}`,
    REQUESTS,
  );

  return db.transaction().execute(async (trx) => {
    const within = { ...context, db: trx };
    const overtaken = await earlierSend(trx, 'service_requests', send);
    if (overtaken) return overtaken;
    const attachments = await heldFiles(within, attachmentIds ?? []);
    const setting = { now: now(), sender: await senderOf(trx, viewer), isBrief };
    const checked = checkRequest(form, { ...given, attachments }, setting);
    if (Object.keys(checked.problems).length > 0) throw invalid(checked.problems);
    const answers = await withReport(within, { ...checked.answers, attachments: undefined });
    const { id, public_id } = await trx
      .insertInto('service_requests')
      .values({
        ...send,
        public_id: randomId(),
        user_id: viewer.userId,
        organisation_id: viewer.organisation.id,
        type: form.id,
        subject: answers.subject as string,
        answers: JSON.stringify(answers),
        status: 'OPEN',
        response_date: answerTo({ kind: 'day', name: 'responseDate' }, answers),
        is_emergency: flag(form.isEmergency),
        is_brief: flag(isBrief),
        created_at: now().toISOString(),
        updated_at: now().toISOString(),
      })
      .returning(['id', 'public_id'])
      .executeTakeFirstOrThrow();
    await attach(trx, attachments, { request_id: id });
    await tellDesk(within, { requestId: id });
    await REQUEST_RECEIVED.queue(trx, { userId: viewer.userId }, { requestId: id }, now());
    return public_id;
  });
}
