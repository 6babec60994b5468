import type { Config } from '../../config';
import type { Database } from '../../database/tables';
import type { Installation } from '../../installation';
import type { Viewer } from '../accounts/viewer';
import { queueMail, type Recipient } from './outbox';
import type { Translate } from '../../i18n/translate';

/** Mail is plain text, so nothing that a user wrote can become markup. */
export interface Letter {
  readonly subject: string;
  readonly paragraphs: readonly string[];
  /** Takes a one-click POST from the mail program. */
  readonly unsubscribeUrl?: string;
  readonly isUrgent?: boolean;
}

/** What a letter is written with, at the moment of sending. */
export interface Writing extends Installation {
  readonly config: Config;
  readonly address: string;
  /** With today's rights. Null only when the mail was queued for a bare address. */
  readonly recipient: Viewer | null;
  /** In the recipient's language. Keys are `namespace:key`. `vendor` is always among the values. */
  readonly t: Translate;
  readonly link: (path: string) => string;
}

/** Null cancels the mail. It runs again for each attempt. */
export type Composer<Params> = (writing: Writing, params: Params) => Promise<Letter | null>;

export interface LetterKind<Params extends object> {
  readonly kind: string;
  readonly compose: Composer<Params>;
  /** Call it in the transaction of the change that it tells of. `params` are stored: no secrets. */
  queue(db: Database, to: Recipient, params: Params, now: Date): Promise<void>;
}

/** List each in `letters.ts`. */
export function defineLetter<Params extends object>(
  kind: string,
  compose: Composer<Params>,
): LetterKind<Params> {
  return { kind, compose, queue: (db, to, params, now) => queueMail(db, kind, to, params, now) };
}
