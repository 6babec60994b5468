import { escapeMarkdown } from '../../escapeMarkdown';
import {
  BULLET,
  commonest,
  fenced,
  headingLevelOf,
  SENTENCE_END,
  tableOf,
} from '../markdown/syntax';
import { isSectionName } from '../text/sectionNames';
import { rowsOf, startsItem, type Block } from './blocks';
import { lineJoiner } from './joinLines';
import type { Page } from './spans';

type Part =
  | { kind: 'table'; rows: Block[][] }
  | { kind: 'heading' | 'item' | 'code' | 'paragraph'; text: string; left: number };

const textsOf = ({ lines }: Block): string[] => lines.map(({ text }) => text);

/** Puts each cell under the nearest cell of the fullest row, so that an empty one shifts nothing. */
function gridOf(rows: Block[][], textOf: (block: Block) => string): string[][] {
  const columns = rows
    .reduce((fullest, row) => (row.length > fullest.length ? row : fullest))
    .map(({ first }) => first.left);
  return rows.map((row) => {
    if (row.length === columns.length) return row.map(textOf);
    const cells = columns.map(() => '');
    for (const block of row) {
      const distances = columns.map((left) => Math.abs(left - block.first.left));
      cells[distances.indexOf(Math.min(...distances))] += ` ${textOf(block)}`;
    }
    return cells;
  });
}

export function pagesToMarkdown(pages: readonly Page[]): string {
  const spans = pages.flatMap((page) => page.spans);
  const bodySize =
    commonest(spans.map(({ size, text }) => [size, text.length > 60 ? text.length : 1])) ?? 0;
  const isTypewritten = spans.every(({ isCode }) => isCode);
  const join = lineJoiner(spans.map(({ text }) => text).join('\n'));
  const textOf = (block: Block): string => escapeMarkdown(join(textsOf(block)));

  function partOf(block: Block): Part {
    const { size, left } = block.first;
    const text = textOf(block);
    if (!isTypewritten && block.lines.every(({ isCode }) => isCode))
      return { kind: 'code', text: textsOf(block).join('\n'), left };
    const level = headingLevelOf(text, size, bodySize) ?? (isSectionName(text) ? 2 : null);
    if (level && !BULLET.test(text))
      return { kind: 'heading', text: `${'#'.repeat(level)} ${text}`, left };
    if (startsItem(block.first)) {
      const item = join(textsOf(block));
      return {
        kind: 'item',
        text: BULLET.test(item) ? `- ${escapeMarkdown(item.replace(BULLET, ''))}` : text,
        left,
      };
    }
    const isList =
      block.lines.slice(0, -1).every((line) => line.text.length < 35 || !line.text.includes(' ')) &&
      join(textsOf(block)) === textsOf(block).join(' ');
    return {
      kind: 'paragraph',
      text: isList ? textsOf(block).map(escapeMarkdown).join('  \n') : text,
      left,
    };
  }

  const parts: Part[] = [];
  function add(part: Part): void {
    const last = parts.at(-1);
    if (last?.kind === 'table' && part.kind === 'table') last.rows.push(...part.rows);
    else if (!last || last.kind === 'table' || part.kind === 'table') parts.push(part);
    else if (last.kind === 'code' && part.kind === 'code') last.text += `\n${part.text}`;
    else if (last.kind === 'item' && part.kind === 'item')
      last.text += `\n${part.left > last.left + 8 ? '   ' : ''}${part.text}`;
    else if (
      part.kind === 'paragraph' &&
      /^(?:paragraph|item)$/.test(last.kind) &&
      last.text.length > 60 &&
      !SENTENCE_END.test(last.text) &&
      /^\p{Ll}+[ ,]/u.test(part.text)
    )
      last.text = join([last.text, part.text]);
    else parts.push(part);
  }
  for (const row of pages.flatMap(rowsOf)) {
    if (row.length > 1 && row.every(({ first }) => first.size < bodySize * 1.2))
      add({ kind: 'table', rows: [row] });
    else row.map(partOf).forEach(add);
  }

  return parts
    .map((part) => {
      if (part.kind !== 'table') return part.kind === 'code' ? fenced(part.text) : part.text;
      return part.rows.length > 1
        ? tableOf(gridOf(part.rows, textOf))
        : part.rows.flat().map(textOf).join(' · ');
    })
    .join('\n\n');
}
