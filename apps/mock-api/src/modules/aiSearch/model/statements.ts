import { fold, tokenise, type AiReference, type AiStatement } from '@farwatch/domain';
import { inertText, withoutMarkup } from '../inertText';
import { stemOf, stemsOf, wordsOf } from '../question/stems';
import { synonymsOf } from '../question/thesaurus';
import { isFraming, isStopWord } from '../question/vocabulary';

/** The passages that the model was given, by the numbers it was given. */
export type Citable = ReadonlyMap<number, AiReference>;

const CITATION = /\s*[[【]\^?(\d+(?:\s*[,;]\s*\d+)*)[\]】](?:\([^()\s]*\))?/g;
const CITATIONS = String.raw`(?: ?[[【]\^?[\d,; ]+[\]】])*`;
/** An end is known only once the next statement has begun, as citations may follow the full stop. */
const STATEMENT_END = new RegExp(
  String.raw`(?<!\b(?:\p{L}|[Vv]s|Mr|Ms|Dr|Inc|Ltd|etc|bzw|ca)|^\s*\d{1,2})[.!?]["”’)*]*${CITATIONS}\s+(?=[^\s[【])|[。！？]${CITATIONS}(?=[^\s[【])|\n\s*(?=[^\s[【])`,
  'gmu',
);
/** Of a statement's telling words, the share that its passages must have. */
const LEAST_SHARED = 0.5;

/** Every figure and identifier must be in the passages, and in English so must names and most words. */
function isBorneOut(text: string, cited: readonly AiReference[], isEnglish: boolean): boolean {
  const grounds = cited
    .map(({ title, date, passage }) => `${title} ${date?.slice(0, 10) ?? ''} ${passage}`)
    .join(' ');
  const known = new Set(stemsOf(grounds));
  const digitsOf = (words: string): string[] =>
    words.replace(/(?<=\d)[,.\s](?=\d{3}\b)/g, '').match(/\d+/g) ?? [];
  const figures = new Set(digitsOf(grounds).map(Number));
  const addresses = tokenise(fold(text)).compounds.filter(({ whole }) =>
    /^[!-~]*\w\w\.\w\w|\d\.\d+\.\d|^cve-\d/.test(whole),
  );
  if (!digitsOf(text).every((digits) => figures.has(Number(digits)))) return false;
  if (isEnglish && !addresses.every(({ whole }) => fold(grounds).includes(whole))) return false;
  if (!isEnglish) return true;

  const isKnown = (word: string): boolean =>
    known.has(stemOf(word)) ||
    synonymsOf(word).some((synonym) => stemsOf(synonym.text).every((stem) => known.has(stem)));
  const isTelling = (word: string): boolean => !isStopWord(word) && !isFraming(stemOf(word));
  const names = wordsOf(text.match(/(?<=[\p{L},] )\p{Lu}\p{L}{2,}/gu)?.join(' ') ?? '');
  const words = wordsOf(text).filter(isTelling);
  return (
    names.filter(isTelling).every(isKnown) &&
    words.filter(isKnown).length >= words.length * LEAST_SHARED
  );
}

function statementOf(written: string, citable: Citable, isEnglish: boolean): AiStatement[] {
  const numbers = [...written.matchAll(CITATION)].flatMap(([, list = '']) =>
    list.split(/[,;]/).map(Number),
  );
  const citations = [...new Set(numbers)].filter((number) => citable.has(number));
  const bare = written.replace(CITATION, '').replace(/^\s*(?:#{1,6}|[-*•>]|\d{1,2}[.)])\s/, '');
  const text = inertText(
    withoutMarkup(bare).replace(/<\/?(?:img|a|script|iframe|svg)\b[^<>]*>/gi, ''),
  );
  if (!/[\p{L}\p{N}]/u.test(text)) return [];
  const cited = citations.flatMap((number) => citable.get(number) ?? []);
  const isSupported = cited.length > 0 && isBorneOut(text, cited, isEnglish);
  return [{ text, citations, kind: isSupported ? 'written' : 'unsupported' }];
}

/**
 * A model's reply as checked statements. Until it is complete its last statement is held back, so
 * that streamed text has passed the same checks as the final answer.
 */
export function statementsIn(
  reply: string,
  citable: Citable,
  { isEnglish, isComplete }: { isEnglish: boolean; isComplete: boolean },
): AiStatement[] {
  const ends = [...reply.matchAll(STATEMENT_END)].map((end) => end.index + end[0].length);
  if (isComplete) ends.push(reply.length);
  return ends.flatMap((end, at) =>
    statementOf(reply.slice(ends[at - 1] ?? 0, end), citable, isEnglish),
  );
}
