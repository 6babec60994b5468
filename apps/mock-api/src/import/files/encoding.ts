import { isUtf8 } from 'node:buffer';
import { say } from '../../i18n/message';
import { Refusal } from '../../refusal';
import { createCodePageCheck } from './codePages';

export type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be';

const asBuffer = (bytes: Uint8Array): Buffer =>
  Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);

/** `utf-8` covers Windows-1252 too, which cannot be told from a file's beginning. */
export function detectEncoding(head: Uint8Array): Encoding {
  if (head[0] === 0xff && head[1] === 0xfe) return 'utf-16le';
  if (head[0] === 0xfe && head[1] === 0xff) return 'utf-16be';
  // Without a byte-order mark, mostly Latin UTF-16 shows by a zero in every other byte.
  const sample = head.subarray(0, 512);
  const zeros = (parity: number): number =>
    sample.filter((byte, at) => byte === 0 && at % 2 === parity).length / (sample.length / 2);
  if (zeros(1) > 0.6 && zeros(0) < 0.1) return 'utf-16le';
  if (zeros(0) > 0.6 && zeros(1) < 0.1) return 'utf-16be';
  return 'utf-8';
}

// Bytes 0x80 to 0x9f. Node 20's own Windows-1252 decoder reads them as control characters.
const WINDOWS_1252 = '€\ufffd‚ƒ„…†‡ˆ‰Š‹Œ\ufffdŽ\ufffd\ufffd‘’“”•–—˜™š›œ\ufffdžŸ';
const SEQUENCE_OR_BYTE =
  /[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xf4][\x80-\xbf]{3}|[\x80-\xff]/g;

function decodeUtf8OrWindows(bytes: Buffer): string {
  if (isUtf8(bytes)) return bytes.toString('utf8');
  return bytes.toString('latin1').replace(SEQUENCE_OR_BYTE, (run) => {
    const sequence = Buffer.from(run, 'latin1');
    if (isUtf8(sequence)) return sequence.toString('utf8');
    return run.replace(/[\x80-\x9f]/g, (byte) => WINDOWS_1252.charAt(byte.charCodeAt(0) - 0x80));
  });
}

/** Where a UTF-8 sequence that the chunk cuts short begins, else the chunk's length. */
function completeLength(bytes: Buffer): number {
  for (let back = 1; back <= 3; back++) {
    const byte = bytes[bytes.length - back] ?? 0;
    if (byte < 0x80) break;
    const needed = byte >= 0xf0 ? 4 : byte >= 0xe0 ? 3 : 2;
    if (byte >= 0xc0) return back < needed ? bytes.length - back : bytes.length;
  }
  return bytes.length;
}

/**
 * Takes successive chunks, and no chunk at the end. It drops a byte-order mark, and calls
 * `onGarbled` before it reads another code page as Windows-1252.
 */
export function createDecoder(
  encoding: Encoding,
  onGarbled?: () => void,
): (chunk?: Uint8Array) => string {
  if (encoding !== 'utf-8') {
    const decoder = new TextDecoder(encoding);
    return (chunk) => decoder.decode(chunk, { stream: chunk !== undefined });
  }
  let carried: Buffer = Buffer.alloc(0);
  let isStart = true;
  const isOtherCodePage = createCodePageCheck();
  return (chunk) => {
    if (!chunk) return decodeUtf8OrWindows(carried);
    let bytes = carried.length > 0 ? Buffer.concat([carried, chunk]) : asBuffer(chunk);
    const length = completeLength(bytes);
    carried = bytes.subarray(length);
    if (onGarbled && isOtherCodePage(bytes, length)) onGarbled();
    bytes = bytes.subarray(0, length);
    if (isStart && length > 0) {
      isStart = false;
      while (bytes.toString('hex', 0, 3) === 'efbbbf') bytes = bytes.subarray(3);
    }
    return decodeUtf8OrWindows(bytes);
  };
}

/** A whole text that is in memory, in any of those encodings. */
export function decodeText(bytes: Uint8Array, onGarbled?: () => void): string {
  const decode = createDecoder(detectEncoding(bytes), onGarbled);
  return decode(bytes) + decode();
}

export function refuseGarbled(): never {
  throw new Refusal('BAD_USER_INPUT', say('request:legacyEncoding'));
}
