import {
  mayReceiveResponse,
  requestPath,
  requestReference,
  roleOf,
  type Group,
} from '@farwatch/domain';
import type { Context } from '../../http/context';
import { defineLetter, type Letter, type Writing } from '../mail/letter';
import { answerLines } from './answerLines';
import {
  answersOf,
  isCustomerOf,
  isDesk,
  loadRequests,
  senderOf,
  summaryOf,
  type RequestRow,
} from './repository';

interface About {
  readonly requestId: number;
  /** Absent for the request itself. */
  readonly messageId?: number;
}

type Occasion = 'received' | 'raised' | 'answered' | 'closed' | 'replied';

async function write(
  writing: Writing,
  row: RequestRow,
  { messageId }: About,
  isToDesk: boolean,
): Promise<Letter> {
  const { db, config } = writing;
  const message = await db
    .selectFrom('request_messages')
    .selectAll()
    .where('id', '=', messageId ?? 0)
    .executeTakeFirst();
  const fromDesk = message?.closes ? 'closed' : 'answered';
  const [first, later] = isToDesk
    ? (['raised', 'replied'] as const)
    : (['received', fromDesk] as const);
  const occasion: Occasion = message ? later : first;

  const {
    senderName: name,
    senderEmail: email,
    organisationName: organisation,
    isEmergency,
  } = summaryOf(row);
  const t: Writing['t'] = (key, values) => writing.t(`serviceRequests:${key}`, values);
  const link = writing.link(requestPath(row.public_id, isToDesk));
  const marked = (subject: string) =>
    isEmergency && isToDesk
      ? { subject: t('emergency', { subject }), isUrgent: true }
      : { subject };
  const answers = answersOf(row);
  if (answers.isEncryptResponse)
    return { ...marked(t(`${occasion}.sealed`)), paragraphs: [t('open', { link })] };

  const { length: count } = await db
    .selectFrom('request_attachments')
    .select('id')
    .where('request_id', '=', row.id)
    .where('message_id', message ? '=' : 'is', message?.id ?? null)
    .execute();
  const form = t(`forms.${row.type}`);
  const facts = { reference: requestReference(row.public_id), subject: row.subject, form };
  const { hotline } = config;
  const paragraphs = [
    occasion === 'raised'
      ? t('from', { name, email, organisation })
      : t(`${occasion}.lead`, { form, author: message?.author_name ?? name }),
    occasion === 'received' && isEmergency && hotline && t('hotline', { hotline }),
    ...(message ? [message.text] : [answers.description as string, answerLines(row, writing.t)]),
    count > 0 && t('attachments', { count }),
    t('open', { link }),
  ];
  return {
    ...marked(t(`${occasion}.subject`, facts)),
    paragraphs: paragraphs.flatMap((text) => text || []),
  };
}

async function toCustomer(writing: Writing, about: About): Promise<Letter | null> {
  const { db, recipient: sender, address } = writing;
  const [row] = await loadRequests(db, [about.requestId]);
  if (!row || !sender || !isCustomerOf(sender, row)) return null;
  return mayReceiveResponse(address, await senderOf(db, sender))
    ? write(writing, row, about, false)
    : null;
}

export const REQUEST_RECEIVED = defineLetter('request-received', toCustomer);
export const REQUEST_ANSWERED = defineLetter('request-answered', toCustomer);

export const REQUEST_FOR_DESK = defineLetter('request-for-desk', async (writing, about: About) => {
  const { db, recipient } = writing;
  const [row] = await loadRequests(db, [about.requestId]);
  const isStillDesk = !recipient || isDesk(recipient);
  return row && isStillDesk ? write(writing, row, about, true) : null;
});

/** The desk's address, else every global admin. The sample's admin hears only of the sample. */
export async function tellDesk({ db, config, viewer, now }: Context, about: About): Promise<void> {
  if (config.deskEmail)
    return REQUEST_FOR_DESK.queue(db, { address: config.deskEmail }, about, now());
  const staff = await db
    .selectFrom('users')
    .innerJoin('organisations', 'organisations.id', 'users.organisation_id')
    .select(['users.id', 'groups', 'users.is_sample'])
    .where('is_vendor', '=', 1)
    .where('is_active', '=', 1)
    .execute();
  for (const { id, groups, is_sample } of staff) {
    const isAdmin = roleOf(JSON.parse(groups) as Group[], true) === 'GLBADM';
    if (isAdmin && (!is_sample || viewer.isSample))
      await REQUEST_FOR_DESK.queue(db, { userId: id }, about, now());
  }
}
