import { withoutMarkup } from '../inertText';
import type { Sentence } from './source';

const LONGEST_SENTENCE = 600;
const SENTENCE_END =
  /(?<=[.!?]["”’)]?(?:\s?\[+\d{1,3}\]+){0,9})(?<!\b(?:\p{L}|[Vv]s|Mr|Ms|Dr|Inc|Ltd|Co|No|Fig|St|aka|etc)\.)\s+(?=["“‘(]?[\p{Lu}\d])|(?<=[。！？])/u;
const STARTS_BLOCK = /^\s*(?:#{1,6} |[-*+•] |\d{1,3}[.)] |\||\[[^\]]+\]:)/;
const LIST_MARK = /^\s*(?:>+\s*)?(?:[-*+•] |\d{1,3}[.)] )?/;

/** Lines joined into paragraphs, with each heading, list item, row and line of code apart. */
function blocksOf(markdown: string): string[] {
  const blocks: string[] = [];
  let isOpen = false;
  let isCode = false;
  for (const line of markdown.split('\n')) {
    const isFence = /^\s*(?:```|~~~)/.test(line);
    if (isFence) isCode = !isCode;
    if (isFence || !/[\p{L}\p{N}]/u.test(line)) isOpen = false;
    else if (isCode) blocks.push(`- ${line.replace(/[*_`[\\]/g, '\\$&')}`);
    else {
      if (isOpen && !STARTS_BLOCK.test(line)) blocks.push(`${blocks.pop()} ${line}`);
      else blocks.push(line);
      isOpen = !/^\s*[#|]/.test(line);
    }
  }
  return blocks;
}

export function splitSentences(text: string): string[] {
  const piece = new RegExp(`.{1,${LONGEST_SENTENCE}}(?= |$)|.{${LONGEST_SENTENCE}}`, 'gu');
  return text
    .split(SENTENCE_END)
    .flatMap((sentence) =>
      sentence.length > LONGEST_SENTENCE ? (sentence.match(piece) ?? []) : sentence,
    )
    .map((sentence) => sentence.trim())
    .filter(Boolean);
}

export function sentencesOf(markdown: string): Sentence[] {
  const sentences: Sentence[] = [];
  let heading = '';
  let columns = '';
  let section = 0;
  for (const block of blocksOf(markdown)) {
    if (/^\s*\[[^\]]+\]:/.test(block)) continue;
    if (/^#{1,6} /.test(block)) {
      [heading, columns] = [withoutMarkup(block.replace(/^#+/, '')), ''];
      section++;
    } else if (block.trimStart().startsWith('|')) {
      const cells = block
        .split(/(?<!\\)\|/)
        .map(withoutMarkup)
        .filter(Boolean)
        .join(' · ');
      const isFirstRow = columns === '';
      columns ||= cells;
      for (const text of isFirstRow && !/\d/.test(cells) ? [] : splitSentences(cells))
        sentences.push({ text, heading: `${heading} ${columns}`, section });
    } else {
      columns = '';
      for (const text of splitSentences(withoutMarkup(block.replace(LIST_MARK, ''))))
        sentences.push({ text, heading, section });
    }
  }
  return sentences;
}
