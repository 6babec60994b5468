import { createHash } from 'node:crypto';
import PostalMime, { decodeWords, type Attachment } from 'postal-mime';
import { say } from '../../i18n/message';
import { Refusal } from '../../refusal';
import { textOfHtml, unescaped } from './unescaped';

type Decode = (bytes: Uint8Array) => Promise<string | null>;

const HEAD_CHARACTERS = 200_000;
/** Their values look like addresses or hashes, and are neither. */
const BOOKKEEPING =
  /^(?:message-id|in-reply-to|references|thread-index|user-agent|content-.*|arc-.*|.*signature)$/;

/** Whether the text starts with a block of headers that has a sender and says how it is encoded. */
export function looksLikeMessage(text: string): boolean {
  const [head = ''] = text
    .slice(0, HEAD_CHARACTERS)
    .trimStart()
    .split(/\r?\n\r?\n/, 1);
  return (
    /^(?:From |[\w-]{1,100}:)/.test(head) &&
    /^(?:from|received):/im.test(head) &&
    /^content-(?:type|transfer-encoding):/im.test(head) &&
    head.split('\n').every((line) => /^(?:From |[ \t]|[!-9;-~]{1,100}:|\r?$)/.test(line))
  );
}

async function textOfAttachment(attachment: Attachment, decode: Decode): Promise<string[]> {
  const { filename, mimeType, related, content } = attachment;
  if (related && mimeType.startsWith('image/')) return [];
  const bytes = typeof content === 'string' ? Buffer.from(content) : new Uint8Array(content);
  if (bytes.length === 0) return [filename ?? ''];
  const hashes = ['sha256', 'sha1', 'md5'].map((kind) =>
    createHash(kind).update(bytes).digest('hex'),
  );
  const text = (await decode(bytes)) ?? '';
  return [filename ?? '', ...hashes, unescaped(text)];
}

/** The headers, the bodies, and each attachment's name, hashes and text. */
export async function textOfMessage(source: string | Uint8Array, decode: Decode): Promise<string> {
  const message = await PostalMime.parse(source).catch((error: Error) => {
    throw new Refusal('BAD_USER_INPUT', say('iocs:unreadableMail', { cause: error.message }));
  });
  const parts = [
    ...message.headers.flatMap(({ key, value }) =>
      BOOKKEEPING.test(key) ? [] : decodeWords(value),
    ),
    message.text ?? '',
    textOfHtml(message.html ?? ''),
  ];
  for (const attachment of message.attachments) {
    parts.push(...(await textOfAttachment(attachment, decode)));
  }
  return parts.join('\n');
}
