import { BULLET, LIST_ITEM, SENTENCE_END } from '../markdown/syntax';
import type { Page, Span } from './spans';

/** A paragraph, heading, list item or table cell. */
export interface Block {
  readonly first: Span;
  readonly lines: Span[];
}

/** How many open blocks a line is compared with: more than any table has columns. */
const REACH = 24;

const lastOf = (block: Block): Span => block.lines.at(-1) ?? block.first;
const isLevel = (a: Span, b: Span): boolean => Math.abs(a.baseline - b.baseline) < 2.5;

export const startsItem = ({ text, isCode }: Span): boolean =>
  !isCode && (BULLET.test(text) || LIST_ITEM.test(text));

function blocksOf(spans: readonly Span[]): Block[] {
  const abreast = new Map(
    spans.map((span, at) => [
      span,
      spans.slice(Math.max(0, at - REACH), at + REACH).filter((other) => isLevel(span, other))
        .length,
    ]),
  );
  function continues(block: Block, span: Span): boolean {
    const last = lastOf(block);
    const pitch = (span.baseline - last.baseline) / span.size;
    const [cells = 1, neighbours = 1] = [abreast.get(block.first), abreast.get(span)];
    const isCell = cells > 2;
    if (pitch < 0.5 || Math.abs(span.size - last.size) > (isCell ? 1 : 0.5)) return false;
    if (isCell) return pitch < (neighbours < cells ? 2 : 1.45);
    if (startsItem(span) || (startsItem(block.first) && span.left < block.first.left + 2))
      return false;
    if (cells === 2 && neighbours === 2 && last.text.length < 25) return false;
    const runsOn =
      /^\p{Ll}+[ ,.]/u.test(span.text) && !SENTENCE_END.test(last.text) && last.text.length > 40;
    return pitch < (runsOn ? 2.4 : 1.6) && (span.isCode === last.isCode || last.text.length > 60);
  }

  const blocks: Block[] = [];
  for (const span of spans) {
    const above = blocks
      .slice(-REACH)
      .findLast((block) => lastOf(block).left < span.right && span.left < lastOf(block).right);
    if (above && continues(above, span)) above.lines.push(span);
    else blocks.push({ first: span, lines: [span] });
  }
  return blocks;
}

/** Reads two columns of running text one after the other, between blocks that cross the middle. */
function inColumnOrder(blocks: Block[], middle: number): Block[] | null {
  const sideOf = ({ lines }: Block): number => {
    if (lines.every(({ right }) => right < middle + 5)) return -1;
    return lines.every(({ left }) => left > middle - 5) ? 1 : 0;
  };
  const isColumn = (side: number): boolean =>
    blocks.some(
      (block) =>
        sideOf(block) === side &&
        block.lines.filter(({ left, right }) => right - left > middle * 0.6).length >= 4,
    );
  if (!isColumn(-1) || !isColumn(1)) return null;
  let band = 0;
  return blocks
    .map((block) => ({
      block,
      place: sideOf(block) === 0 ? (band += 4) - 2 : band + sideOf(block),
    }))
    .sort((a, b) => a.place - b.place)
    .map(({ block }) => block);
}

/** A page's blocks in reading order. Those that start side by side share a row. */
export function rowsOf(page: Page): Block[][] {
  const blocks = blocksOf(page.spans);
  const columns = inColumnOrder(blocks, page.width / 2);
  if (columns) return columns.map((block) => [block]);
  const rows: Block[][] = [];
  for (const block of blocks) {
    const row = rows.at(-1);
    if (row?.[0] && isLevel(row[0].first, block.first)) row.push(block);
    else rows.push([block]);
  }
  return rows;
}
