import TurndownService from 'turndown';
import { escapeMarkdown } from '../../escapeMarkdown';
import { fenced, tableOf } from './syntax';

/** The part of the DOM that is used here. */
interface HtmlElement {
  readonly nodeName: string;
  readonly textContent: string;
  readonly innerHTML: string;
  readonly children: ArrayLike<HtmlElement>;
  getAttribute(name: string): string | null;
}

const MAX_SPAN = 50;

const childrenOf = (element: HtmlElement): HtmlElement[] => Array.from(element.children);
const spanOf = (cell: HtmlElement, name: string): number =>
  Math.min(Number(cell.getAttribute(name)) || 1, MAX_SPAN);

/** A merged cell's text goes in its first place, so that later cells keep their columns. */
function gridOf(table: HtmlElement): string[][] {
  const rows = childrenOf(table).flatMap((part) =>
    part.nodeName === 'TR' ? [part] : childrenOf(part).filter((row) => row.nodeName === 'TR'),
  );
  const grid = rows.map((): (string | undefined)[] => []);
  rows.forEach((row, top) => {
    let left = 0;
    for (const cell of childrenOf(row)) {
      while (grid[top]?.[left] !== undefined) left++;
      const text = htmlToMarkdown(cell.innerHTML).replace(/^(?:#+ |```$)/gm, '');
      grid.slice(top, top + spanOf(cell, 'rowspan')).forEach((cells, down) => {
        for (let across = 0; across < spanOf(cell, 'colspan'); across++) {
          cells[left + across] = down + across === 0 ? text : '';
        }
      });
    }
  });
  const filled = grid.filter((cells) => cells.some(Boolean));
  const used = [
    ...new Set(filled.flatMap((cells) => cells.flatMap((text, at) => (text ? [at] : [])))),
  ].sort((a, b) => a - b);
  return filled.map((cells) => used.map((at) => cells[at] ?? ''));
}

const service = new TurndownService({
  headingStyle: 'atx',
  bulletListMarker: '-',
  emDelimiter: '*',
});
service.escape = escapeMarkdown;
service.remove(['style', 'script']);

function addRule(tag: 'table' | 'pre' | 'img', convert: (element: HtmlElement) => string): void {
  service.addRule(tag, {
    filter: tag,
    replacement: (_, node: unknown) => convert(node as HtmlElement),
  });
}

addRule('table', (table) => {
  const grid = gridOf(table);
  // A table of one row only lays out a box or a banner.
  return `\n\n${grid.length > 1 ? tableOf(grid) : grid.flat().join('\n\n')}\n\n`;
});
addRule('pre', ({ textContent }) => `\n\n${fenced(textContent.trimEnd())}\n\n`);
addRule('img', (image) => {
  const source = image.getAttribute('src') ?? '';
  const label = (image.getAttribute('alt') ?? '').replace(/[\s[\]]+/g, ' ');
  return /^https?:/.test(source) ? `![${escapeMarkdown(label)}](<${source}>)` : '';
});
service.addRule('relative link', {
  filter: (node: unknown) => {
    const link = node as HtmlElement;
    return link.nodeName === 'A' && !/^(?:https?|mailto):/i.test(link.getAttribute('href') ?? '');
  },
  replacement: (label) => label,
});

export function htmlToMarkdown(html: string): string {
  return service.turndown(html);
}
