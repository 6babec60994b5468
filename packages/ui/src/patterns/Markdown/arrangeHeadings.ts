import type { Element, Root } from 'hast';
import { textOf } from './tree';

export interface HeadingOptions {
  readonly topLevel: number;
  readonly hasAnchors: boolean;
  readonly title?: string;
}

const slugOf = (words: string): string =>
  words
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, '-')
    .replace(/^-|-$/g, '');

/** The prefix keeps an author's heading from taking an id that the page uses. */
export const anchorOf = (words: string): string => `section-${slugOf(words).slice(0, 80)}`;

function headingsIn(parent: Root | Element): Element[] {
  return parent.children.flatMap((child) => {
    if (child.type !== 'element' || child.properties.id === 'footnote-label') return [];
    return /^h[1-6]$/.test(child.tagName) ? [child] : headingsIn(child);
  });
}

/** Renumbers headings to follow on from the page's own, with no level skipped. */
export function arrangeHeadings(root: Root, { topLevel, hasAnchors, title }: HeadingOptions): void {
  const [first] = headingsIn(root);
  if (first && title && slugOf(textOf(first)) === slugOf(title)) {
    root.children = root.children.filter((child) => child !== first);
  }
  const taken = new Set<string>();
  let open: string[] = [];
  for (const heading of headingsIn(root)) {
    const words = textOf(heading).trim();
    if (words === '') {
      heading.tagName = 'p';
      continue;
    }
    open = [...open.filter((tagName) => tagName < heading.tagName), heading.tagName];
    heading.tagName = `h${Math.min(6, topLevel + open.length - 1)}`;
    if (!hasAnchors) continue;
    let id = anchorOf(words);
    for (let count = 2; taken.has(id); count++) id = `${anchorOf(words)}-${count}`;
    taken.add(id);
    heading.properties.id = id;
  }
}
