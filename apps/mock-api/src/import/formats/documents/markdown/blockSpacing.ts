import { LIST_ITEM, SENTENCE_END } from './syntax';

const UNDERLINE = /^(?:={3,}|-{3,})\s*$/;
const DELIMITER_ROW = /^[\s|:]*-[\s|:-]*$/;
const PARAGRAPH_LENGTH = 450;

const isRow = (line = ''): boolean => line.trimStart().startsWith('|');
const isSentence = (line: string): boolean =>
  SENTENCE_END.test(line) && /^[\p{L}\d["“(]/u.test(line) && line.includes(' ');

/** Makes underlined headings `#` ones, and gives tables the delimiter row that converters drop. */
export function repairBlocks(lines: readonly string[]): string[] {
  const repaired: string[] = [];
  for (let at = 0; at < lines.length; at++) {
    const [line = '', next = ''] = [lines[at], lines[at + 1]];
    if (
      isRow(line) &&
      !isRow(lines[at - 1]) &&
      !DELIMITER_ROW.test(line) &&
      !DELIMITER_ROW.test(next)
    ) {
      let width = 1;
      for (let row = at; isRow(lines[row]); row++) width = Math.max(width, cellCount(lines[row]));
      const isHeader = isRow(next) && cellCount(line) === width && !/\d{2}|\[\.\]/.test(line);
      const delimiter = `|${' --- |'.repeat(width)}`;
      repaired.push(
        '',
        ...(isHeader ? [line, delimiter] : [`|${'  |'.repeat(width)}`, delimiter, line]),
      );
    } else if (
      UNDERLINE.test(next) &&
      /^[^\s#|>\ue000]/.test(line) &&
      !LIST_ITEM.test(line) &&
      !UNDERLINE.test(line) &&
      line.length < 200
    ) {
      repaired.push(`${next.startsWith('=') ? '#' : '##'} ${line.trim()}`);
      at++;
    } else if (!/^#{1,6}[\s*]*$/.test(line)) {
      repaired.push(line);
    }
  }
  return repaired;
}

function cellCount(row = ''): number {
  return row
    .trim()
    .replace(/^\||(?<!\\)\|$/g, '')
    .split(/(?<!\\)\|/).length;
}

/** Text with a sentence on each line and no blank ones would typeset as a single paragraph. */
export function separateParagraphs(lines: readonly string[]): string[] {
  const spaced: string[] = [];
  let length = 0;
  lines.forEach((line, at) => {
    const previous = lines[at - 1] ?? '';
    const wasInItem = spaced.at(-1)?.startsWith('  ') === true || LIST_ITEM.test(previous);
    if (
      wasInItem &&
      isSentence(line) &&
      !LIST_ITEM.test(line) &&
      lines.slice(at + 1, at + 4).some((later) => LIST_ITEM.test(later))
    ) {
      spaced.push(`  ${line}`);
      return;
    }
    const continues =
      (isRow(line) && isRow(previous)) ||
      (wasInItem && LIST_ITEM.test(line)) ||
      (!wasInItem && isSentence(previous) && isSentence(line) && length < PARAGRAPH_LENGTH) ||
      (/^\p{Ll}+ /u.test(line) && /^\p{L}.{50,}[\p{L},]$/u.test(previous));
    if (!continues) spaced.push('');
    length = (continues ? length : 0) + line.length;
    spaced.push(line);
  });
  return spaced;
}
