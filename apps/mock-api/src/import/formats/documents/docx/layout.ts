import { commonest, headingLevelOf } from '../markdown/syntax';
import { isSectionName } from '../text/sectionNames';

/** An element of mammoth's document tree. */
export interface WordElement {
  readonly type: string;
  readonly children?: readonly WordElement[];
  readonly value?: string;
  readonly font?: string | null;
  readonly fontSize?: number | null;
  readonly styleId?: string | null;
  readonly styleName?: string | null;
  readonly numbering?: unknown;
}

export const STYLE_MAP = [
  "p[style-name='Title'] => h1:fresh",
  "p[style-name='Code'] => pre:separator('\\n')",
];

/** Word's size for text that states none. */
const DEFAULT_SIZE = 11;
const MONOSPACE = /consolas|courier|mono\b|menlo|lucida console/i;

const isPageNumber = (text: string): boolean => /^page \d+ of \d+\b.{0,40}$/i.test(text);

const textOf = (element: WordElement): string =>
  element.value ?? (element.children ?? []).map(textOf).join('');

function runsOf(element: WordElement): WordElement[] {
  if (element.type !== 'run') return (element.children ?? []).flatMap(runsOf);
  return textOf(element).trim() ? [element] : [];
}

const sizeOf = (element: WordElement): number =>
  commonest(runsOf(element).map((run) => [run.fontSize ?? DEFAULT_SIZE, textOf(run).length])) ??
  DEFAULT_SIZE;

function styleByLook(paragraph: WordElement, bodySize: number): string | null {
  const text = textOf(paragraph).trim();
  if (!text || paragraph.numbering || /^(?:heading|title)/i.test(paragraph.styleName ?? ''))
    return null;
  if (runsOf(paragraph).every(({ font }) => MONOSPACE.test(font ?? ''))) return 'Code';
  const level =
    headingLevelOf(text, sizeOf(paragraph), bodySize) ?? (isSectionName(text) ? 2 : null);
  return level ? `Heading ${level}` : null;
}

/**
 * Styles headings and code that were only formatted by hand. A file converted from PDF repeats each
 * page's header in its body: those lines move to `margins`.
 */
export function restoreLayout(document: WordElement): { document: WordElement; margins: string[] } {
  const blocks = document.children ?? [];
  const bodySize = sizeOf(document);
  const filled = blocks.map((block) => textOf(block).trim()).filter(Boolean);
  const pageEnds = filled.flatMap((text, at) => (isPageNumber(text) ? [at] : []));
  const nearby = pageEnds.flatMap((at) => [...new Set(filled.slice(Math.max(0, at - 2), at + 3))]);
  const running = new Set(
    nearby.filter(
      (text) =>
        isPageNumber(text) ||
        nearby.filter((other) => other === text).length > Math.max(2, pageEnds.length / 3),
    ),
  );

  function withoutRunning(element: WordElement): WordElement[] {
    const text = textOf(element).trim();
    const isBlock = element.type === 'paragraph' || element.type === 'table';
    if (isBlock && (running.has(text) || isPageNumber(text) || text === '.')) return [];
    if (element.type === 'paragraph') return [element];
    return [{ ...element, children: element.children?.flatMap(withoutRunning) }];
  }

  const children = blocks.flatMap(withoutRunning).map((block) => {
    const styleName = block.type === 'paragraph' ? styleByLook(block, bodySize) : null;
    return styleName ? { ...block, styleId: null, styleName } : block;
  });
  return { document: { ...document, children }, margins: [...running] };
}
