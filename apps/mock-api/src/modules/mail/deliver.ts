import type { Selectable, Updateable } from 'kysely';
import type { SendMailOptions } from 'nodemailer';
import type { Tables } from '../../database/tables';
import { DAY_MS, MINUTE_MS, timeAfter, timeBefore } from '../../database/times';
import { codeOf } from '../../import/files/failure';
import type { Host } from '../../jobs';
import { translatorFor } from '../../i18n/translatorFor';
import { log } from '../../monitoring/log';
import { loadViewer } from '../accounts/viewer';
import type { Letter, Writing } from './letter';
import { letters } from './letters';

import { localeOfMail } from './language';
import { transportFor } from './transport';

type Mail = Selectable<Tables['outbox']>;

/** After the last of these, the mail has failed. */
const RETRY_MINUTES = [1, 5, 15, 60, 180, 360, 720, 1440];
/** Longer than an attempt can take. After a crash, the mail is due again this much later. */
const CLAIM_MINUTES = 10;
const KEPT_DAYS = 90;

/** Of several processes, one wins each attempt. */
async function claimNext({ db, now }: Host): Promise<Mail | undefined> {
  const due = db
    .selectFrom('outbox')
    .select('id')
    .where('state', '=', 'queued')
    .where('next_attempt_at', '<=', now().toISOString())
    .orderBy('next_attempt_at')
    .orderBy('id')
    .limit(1);
  if (!(await due.executeTakeFirst())) return undefined;
  return db
    .updateTable('outbox')
    .set((row) => ({ attempts: row('attempts', '+', 1) }))
    .set({ next_attempt_at: timeAfter(now(), CLAIM_MINUTES * MINUTE_MS) })
    .where('id', '=', due)
    .where('next_attempt_at', '<=', now().toISOString())
    .returningAll()
    .executeTakeFirst();
}

async function compose(host: Host, mail: Mail): Promise<Letter | null> {
  const recipient = mail.user_id ? await loadViewer(host.db, mail.user_id, host.now()) : null;
  if (mail.user_id && !recipient) return null;
  const kind = letters.find((one) => one.kind === mail.kind);
  if (!kind) throw new Error(`No letter is of the kind "${mail.kind}".`);
  const { vendorName, publicUrl } = host.config;
  const t = await translatorFor(await localeOfMail(host.db, mail));
  const writing: Writing = {
    ...host,
    recipient,
    address: mail.address,
    t: (key, values) => t(key, { vendor: vendorName, ...values }),
    link: (path) => `${publicUrl}${path}`,
  };
  const letter = await kind.compose(writing, JSON.parse(mail.params) as never);
  if (!letter) return null;
  const signature = `-- \n${writing.t('mail:signature', { address: publicUrl })}`;
  const subject = letter.subject.replace(/[\p{Cc}\s]+/gu, ' ').trim();
  return { ...letter, subject, paragraphs: [...letter.paragraphs, signature] };
}

function messageOf({ config }: Host, mail: Mail, letter: Letter): SendMailOptions {
  const unsubscribing = letter.unsubscribeUrl && {
    'List-Unsubscribe': { prepared: true, value: `<${letter.unsubscribeUrl}>` },
    'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
  };
  return {
    from: { name: config.vendorName, address: config.mailFrom },
    to: { name: '', address: mail.address },
    // The same on each attempt, so that a mail sent twice after a crash is shown once.
    messageId: `<${mail.public_id}@${config.mailFrom.split('@').pop()}>`,
    subject: letter.subject,
    text: `${letter.paragraphs.join('\n\n')}\n`,
    priority: letter.isUrgent ? 'high' : 'normal',
    headers: { 'Auto-Submitted': 'auto-generated', ...unsubscribing },
  };
}

/** Only a refused recipient or message is final: a wrong password or a lost server can be mended. */
function isFinal(error: unknown): boolean {
  const { responseCode = 0, command } = error as { responseCode?: number; command?: string };
  return responseCode >= 500 && (command === 'RCPT TO' || command === 'DATA');
}

async function attempt(host: Host, mail: Mail): Promise<Updateable<Tables['outbox']>> {
  const ended = (): { ended_at: string } => ({ ended_at: host.now().toISOString() });
  let subject = mail.subject;
  try {
    const letter = await compose(host, mail);
    if (!letter) return { state: 'cancelled', ...ended() };
    subject = letter.subject;
    const name = `${String(mail.id).padStart(8, '0')}-${mail.kind}`;
    await transportFor(host.config, host.folder)(messageOf(host, mail, letter), name);
    return { state: 'sent', subject, last_error: null, ...ended() };
  } catch (error) {
    const last_error = error instanceof Error ? error.message : String(error);
    const wait = isFinal(error) ? undefined : RETRY_MINUTES[mail.attempts - 1];
    // Not the server's words, which name the recipient. The outbox has them.
    log.warn(
      { kind: mail.kind, attempts: mail.attempts, code: codeOf(error) },
      'A mail was not sent',
    );
    return wait
      ? { subject, last_error, next_attempt_at: timeAfter(host.now(), wait * MINUTE_MS) }
      : { subject, last_error, state: 'failed', ...ended() };
  }
}

/** Sends all that is due. */
export async function deliverMail(host: Host): Promise<void> {
  while (!host.signal?.aborted) {
    const mail = await claimNext(host);
    if (!mail) return;
    const outcome = await attempt(host, mail);
    await host.db
      .updateTable('outbox')
      .set(outcome)
      .where('id', '=', mail.id)
      .$if(outcome.state !== 'sent', (update) => update.where('state', '=', 'queued'))
      .execute();
  }
}

export async function pruneOutbox({ db, now }: Host): Promise<void> {
  const longAgo = timeBefore(now(), KEPT_DAYS * DAY_MS);
  await db.deleteFrom('outbox').where('ended_at', '<', longAgo).execute();
}
