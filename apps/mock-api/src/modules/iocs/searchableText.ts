import { IOC_LOOK_UP_LIMITS } from '@farwatch/domain';
import { say } from '../../i18n/message';
import { decodeText, refuseGarbled } from '../../import/files/encoding';
import { sourceFileOf } from '../../import/files/sourceFile';
import { Refusal } from '../../refusal';
import { looksLikeMessage, textOfMessage } from './mailText';
import { unescaped } from './unescaped';

export function checkContentSize(bytes: number): void {
  const { megabytes } = IOC_LOOK_UP_LIMITS;
  if (bytes > megabytes * 2 ** 20)
    throw new Refusal('TOO_LARGE', say('iocs:tooLarge', { megabytes }));
}

/** Null when the bytes are not text. */
async function decode(bytes: Uint8Array): Promise<string | null> {
  const file = await sourceFileOf('indicators', bytes);
  return file.headText === null ? null : decodeText(bytes);
}

/** A paste or a file as the text to find indicators in. A saved e-mail message is decoded. */
export async function searchableText(content: string | Uint8Array): Promise<string> {
  checkContentSize(Buffer.byteLength(content));
  const text = typeof content === 'string' ? content : await decode(content);
  if (text === null) {
    throw new Refusal('BAD_USER_INPUT', say('iocs:notText'));
  }
  const mended = text.replace(/\r\r\n|\r(?!\n)/g, '\r\n');
  if (!looksLikeMessage(mended))
    return unescaped(typeof content === 'string' ? text : decodeText(content, refuseGarbled));
  // A message names the encodings of its own bytes, unless an editor saved it again.
  const isAsSent =
    typeof content !== 'string' &&
    mended.startsWith(text.slice(0, 1000)) &&
    /^[!-~]{2}/.test(String.fromCharCode(...content.subarray(0, 2)));
  return textOfMessage(isAsSent ? content : mended.trimStart(), decode);
}
