import { say } from '../../i18n/message';
import { UnreadableFile, type SourceFile } from '../reader';
import { createDecoder, decodeText, detectEncoding } from './encoding';
import { WHOLE_FILE } from './failure';

const HEAD_BYTES = 64 * 1024;

export type OpenBytes = () => AsyncIterable<Uint8Array>;

function isBinary(text: string): boolean {
  const sample = text.slice(0, 4096);
  // eslint-disable-next-line no-control-regex -- control characters are what it counts
  const controls = sample.match(/[\x00-\x08\x0e-\x19\x1c-\x1f]/g)?.length ?? 0;
  return /^\s*%PDF-/.test(sample) || controls > sample.length / 50;
}

function rejectGarbled(): never {
  throw new UnreadableFile(WHOLE_FILE, say('documents:legacyEncoding'));
}

export async function openSourceFile(
  path: string,
  name: string,
  open: OpenBytes,
): Promise<SourceFile> {
  const chunks: Uint8Array[] = [];
  let length = 0;
  for await (const chunk of open()) {
    chunks.push(chunk);
    length += chunk.length;
    if (length > HEAD_BYTES) break;
  }
  const head = Buffer.concat(chunks, Math.min(length, HEAD_BYTES));
  const isWhole = length <= HEAD_BYTES;
  const encoding = detectEncoding(head);
  const decodeHead = createDecoder(encoding);
  const headText = decodeHead(head) + (isWhole ? decodeHead() : '');

  async function* bytes(): AsyncIterable<Uint8Array> {
    if (isWhole) yield head;
    else yield* open();
  }

  async function* text(): AsyncIterable<string> {
    const decode = createDecoder(encoding, rejectGarbled);
    if (isWhole) return yield decode(head) + decode();
    for await (const chunk of open()) yield decode(chunk);
    yield decode();
  }

  return { path, name, head, headText: isBinary(headText) ? null : headText, bytes, text };
}

/** A file that is already in memory, such as an upload or a server's reply. */
export function sourceFileOf(name: string, content: string | Uint8Array): Promise<SourceFile> {
  const bytes = typeof content === 'string' ? Buffer.from(content) : content;
  return openSourceFile(name, name.slice(name.lastIndexOf('/') + 1), async function* () {
    for (let at = 0; at < bytes.length; at += HEAD_BYTES) yield bytes.subarray(at, at + HEAD_BYTES);
  });
}

/** For a file that no reader knows, which may be because its headings or words are garbled. */
export function checkEncoding({ head, headText }: SourceFile): void {
  if (headText !== null) decodeText(head, rejectGarbled);
}

export async function wholeText(file: SourceFile): Promise<string> {
  let text = '';
  for await (const chunk of file.text()) text += chunk;
  return text;
}
