import { isLoneUrl } from './loneUrl';
import { MAX_INDICATOR_LENGTH } from './parseIndicator';

/** A stretch of refanged text with the outline of an indicator. */
export interface Candidate {
  readonly shape: 'url' | 'ipv4' | 'ipv6' | 'email' | 'name' | 'hash';
  readonly start: number;
  readonly end: number;
}

const SCHEME = /(?:https?|s?ftps?|wss?|tcp|udp|ldaps?|rmi|smb|sip|ssh|tftp|socks5?):$/i;
const UNSPACED = '\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Hangul}\\p{sc=Thai}';
/** An ellipsis, a colon, or the point where a script without spaces meets Latin. */
const BREAK = new RegExp(
  `:|\\.{3,}|(?<=[${UNSPACED}])(?=[a-z\\d])|(?<=[a-z\\d])(?=[${UNSPACED}])`,
  'giu',
);
const QUAD = '\\d{1,3}(?:\\.\\d{1,3}){3}';
const IPV4 = new RegExp(`^(${QUAD})(?:-(${QUAD}))?$`);
const IPV6 =
  /(?<![\da-z])(?:(?:[23f][\da-f]{3}|64|0{1,4}):[\da-f]{0,4}:|::(?=1$|ffff:))[\da-f:.]*$/i;
const URL_STOP = /[\s<>"`|\\^“”‘’«»…\u3000-\u303f\uff00-\uff0f\uff1a-\uff1f]/;
const CLOSERS = new Map([
  ['(', ')'],
  ['[', ']'],
  ['{', '}'],
]);

function urlEnd(text: string, start: number, from: number): number {
  const opener = text.charAt(start - 1);
  const isEnclosed = opener !== '' && '"\'<(`'.includes(opener);
  // In a table with another separator, a comma is part of the cell.
  const isAfterCell = /[^\r\n][;\t]/.test(text.slice(Math.max(0, start - 2), start));
  let isBeforeTab: boolean | undefined;
  let isAlone: boolean | undefined;
  const open: string[] = [];
  let part: 'host' | 'path' | 'query' = 'host';
  let end = from;
  for (; end < text.length; end++) {
    const char = text.charAt(end);
    if (URL_STOP.test(char)) break;
    if (char === "'" && (opener === "'" || part === 'host')) break;
    if (char === ',' || char === ';') {
      if (part === 'host' || /^.[a-z]{3,5}:\/\//i.test(text.slice(end, end + 9))) break;
      // Outside quotes a comma more often ends a CSV cell than belongs to the URL.
      const isInList = part === 'query' && /^\d,\d+(?![\d.:-])/.test(text.slice(end - 1, end + 12));
      isBeforeTab ??= /^\S{1,500}\t/.test(text.slice(end, end + 502));
      const mayEndCell = char === ',' && !isEnclosed && !isInList && !isAfterCell && !isBeforeTab;
      if (mayEndCell && !(isAlone ??= isLoneUrl(text, start))) break;
      // So does a semicolon, unless a parameter or more of the path follows.
      const goesOn = opener !== ';' && /^;(?:\/|[\w.-]{1,30}=)/.test(text.slice(end, end + 32));
      const isInTabs = isBeforeTab || (isAfterCell && opener === '\t');
      if (char === ';' && !isEnclosed && !goesOn && !isInTabs) break;
    }
    if (part === 'host' && end > from && /[([{*]|[^ -~\p{L}\p{N}\p{M}]/u.test(char)) break;
    if (char === '?') part = 'query';
    else if (char === '/' && part === 'host') part = 'path';
    const closer = CLOSERS.get(char);
    if (closer) open.push(closer);
    else if (')]}'.includes(char) && open.pop() !== char) break;
  }
  while (end > from && ".,;:!?'*([{".includes(text.charAt(end - 1))) end--;
  return end;
}

/** A host may go on as a range (`/24`) or as a URL without a scheme (`:8080/gate.php`). */
function extend(text: string, host: Candidate): Candidate {
  const after = text.slice(host.end, host.end + 24);
  const prefix = host.shape !== 'name' && /^\/\d{1,3}(?![\w/]|\.\w)/.exec(after);
  if (prefix) return { ...host, end: host.end + prefix[0].length };
  if (host.shape === 'ipv6' || !/^(?::\d{1,5})?\/[\w~%?#.]/.test(after)) return host;
  if (host.shape === 'ipv4' && /^(?::\d+)?\/(?:\d+\.\d+\.\d|tcp\b|udp\b)/i.test(after)) return host;
  return { shape: 'url', start: host.start, end: urlEnd(text, host.start, host.end) };
}

function* inPiece(text: string, from: number, to: number): Generator<Candidate> {
  let start = from;
  let end = to;
  while (start < end && '._-+%@'.includes(text.charAt(start))) start++;
  while (end > start && '._-+%@'.includes(text.charAt(end - 1))) end--;
  if (end - start < 4 || end - start > MAX_INDICATOR_LENGTH) return;
  const piece = text.slice(start, end);
  const at = piece.lastIndexOf('@');
  const [, first, second] = IPV4.exec(piece.slice(at + 1)) ?? [];
  if (first) {
    const addressStart = start + at + 1;
    yield { shape: 'ipv4', start: addressStart, end: addressStart + first.length };
    if (second) yield { shape: 'ipv4', start: end - second.length, end };
    return;
  }
  if (piece.includes('.', at)) yield { shape: at === -1 ? 'name' : 'email', start, end };
  if (piece.length < 31) return;
  for (const { 0: run, index } of piece.matchAll(/[\p{L}\p{N}]+/gu)) {
    if (run.length < 31 || !/^[\da-f]+$/i.test(run)) continue;
    yield { shape: 'hash', start: start + index, end: start + index + run.length };
  }
}

function* inWord(text: string, word: string, start: number): Generator<Candidate> {
  const end = start + word.length;
  if (word.length <= 80 && word.indexOf(':') !== word.lastIndexOf(':')) {
    const address = IPV6.exec(word.replace(/%\w+$|[._-]+$|(?<!:):$/, ''));
    if (address && (address[0].includes('::') || address[0].split(':').length >= 7)) {
      const from = start + address.index;
      yield { shape: 'ipv6', start: from, end: from + address[0].length };
      return;
    }
  }
  let from = start;
  if (/:|\.\.\.|[^ -~]/.test(word)) {
    for (const { 0: gap, index } of word.matchAll(BREAK)) {
      yield* inPiece(text, from, start + index);
      from = start + index + gap.length;
    }
  }
  yield* inPiece(text, from, end);
}

/**
 * Offers each candidate in order. What `take` accepts is passed over, so that a URL's host and
 * path are not offered again. No character is read more than a few times.
 */
export function scanCandidates(
  text: string,
  isDone: () => boolean,
  take: (candidate: Candidate) => boolean,
): void {
  const words = /[\p{L}\p{N}\p{M}_.:@+%-]{3,4096}/gu;
  let taken = 0;
  let triedAsUrl = 0;
  for (let match = words.exec(text); match && !isDone(); match = words.exec(text)) {
    const word = match[0];
    if (word.length < 31 && !word.includes('.') && !word.includes(':')) continue;
    const wordEnd = words.lastIndex;
    const scheme = text.startsWith('//', wordEnd) ? SCHEME.exec(word.slice(-8))?.[0] : undefined;
    const beforeScheme = scheme ? word.slice(0, -scheme.length) : word;
    for (const found of inWord(text, beforeScheme, match.index)) {
      if (found.start < taken) continue;
      const isHost = found.shape !== 'hash' && found.shape !== 'email';
      const candidate = isHost && found.start >= triedAsUrl ? extend(text, found) : found;
      if (take(candidate)) taken = candidate.end;
      else if (candidate.shape === 'url') triedAsUrl = candidate.end;
    }
    if (scheme && wordEnd > taken) {
      const start = wordEnd - scheme.length;
      taken = urlEnd(text, start, wordEnd + 2);
      take({ shape: 'url', start, end: taken });
    }
    words.lastIndex = Math.max(wordEnd, taken);
  }
}
