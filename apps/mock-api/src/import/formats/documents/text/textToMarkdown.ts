import { escapeMarkdown } from '../../escapeMarkdown';
import { BULLET, LIST_ITEM, SENTENCE_END, tableOf } from '../markdown/syntax';
import { isSectionName } from './sectionNames';

const UNDERLINE = /^(?:={3,}|-{3,}|_{3,})$/;
const TITLE_CASE = /^\p{Lu}[\p{L}&-]*(?: (?:\p{Lu}[\p{L}&-]*|and|of|the|to|in|for)){0,7}$/u;

const isItem = (line: string): boolean => BULLET.test(line) || LIST_ITEM.test(line);

/** Whether an editor or a mail client broke one paragraph between these lines. */
function isWrapped(line: string, next: string): boolean {
  if (line.length < 55 || line.length > 100 || !line.includes(' ') || isItem(next)) return false;
  return /^\p{Ll}+[ ,.]/u.test(next) || /(?:,| \p{Ll}+)$/u.test(line);
}

function blocksOf(chunk: string): string {
  const lines = chunk.split('\n');
  let markdown = '';
  let wasItem = false;
  for (let at = 0; at < lines.length; at++) {
    let line = lines[at] ?? '';
    while (lines[at + 1] && isWrapped(lines[at] ?? '', lines[at + 1] ?? ''))
      line += ` ${lines[++at]}`;
    const next = lines[at + 1] ?? '';
    if (line === '' || UNDERLINE.test(line)) continue;
    const text = escapeMarkdown(line.replace(BULLET, ''));
    if (isItem(line))
      markdown += `${wasItem ? '\n' : '\n\n'}${BULLET.test(line) ? '- ' : ''}${text}`;
    else if (isSectionName(line) || (UNDERLINE.test(next) && line.length < 120))
      markdown += `\n\n## ${text}`;
    else if (TITLE_CASE.test(line) && next.length > 120 && SENTENCE_END.test(next))
      markdown += `\n\n### ${text}`;
    else markdown += `\n\n${text}`;
    wasItem = isItem(line);
  }
  return markdown.trim();
}

/** A web page's table, copied as text, has two blank lines between cells and more between rows. */
function withTables(text: string): string[] {
  const rows = text.split(/\n{4,}/).map((row) => row.split('\n\n\n'));
  const isRow = (cells?: string[]): boolean =>
    cells !== undefined &&
    cells.length > 1 &&
    cells.length < 10 &&
    cells.every((cell) => cell.length < 5000);
  const blocks: string[] = [];
  for (let at = 0; at < rows.length;) {
    let end = at;
    while (isRow(rows[end]) && rows[end]?.length === rows[at]?.length) end++;
    const isTable = end - at > 1;
    blocks.push(
      isTable
        ? tableOf(rows.slice(at, end).map((cells) => cells.map(escapeMarkdown)))
        : blocksOf(rows[at]?.join('\n\n') ?? ''),
    );
    at = isTable ? end : at + 1;
  }
  return blocks;
}

/** Gives plain text its paragraphs, headings, lists and tables, and keeps every character literal. */
export function textToMarkdown(text: string): string {
  const trimmed = text
    .split('\n')
    .map((line) => line.trim())
    .join('\n');
  return withTables(trimmed).filter(Boolean).join('\n\n');
}
