import { untranslated, type Message } from '../../../i18n/message';
import { UnreadableFile } from '../../../import/reader';

/** A file's fault as data, which can leave the reading process. Any other error is thrown again. */
export function unreadable(error: unknown): { readonly reason: Message } {
  if (!(error instanceof UnreadableFile)) throw error;
  const { reason } = error;
  return { reason: typeof reason === 'string' ? untranslated(reason) : reason };
}
