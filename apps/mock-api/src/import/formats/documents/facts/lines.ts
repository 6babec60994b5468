import { fenceTracker, LIST_ITEM } from '../markdown/syntax';

/** A line of a report that is not blank. */
export interface Line {
  /** Its place among all lines of the Markdown. */
  readonly index: number;
  readonly kind: 'heading' | 'item' | 'row' | 'code' | 'text';
  /** A heading's. A line that is bold throughout counts as a heading below all others. */
  readonly level: number;
  /** As a reader sees it, without markup. */
  readonly text: string;
  /** The labels of its links. */
  readonly linked: readonly string[];
}

export const BOLD_LEVEL = 7;

const LINK = /(!?)\[((?:[^[\]]|\[[^[\]]{0,100}\]){0,500})\]\((?:[^()]|\([^()]{0,200}\)){0,2000}\)/g;
const ENTITIES: Readonly<Record<string, string>> = {
  amp: '&',
  lt: '<',
  gt: '>',
  quot: '"',
  nbsp: ' ',
};

function withoutMarkup(markdown: string, linked: string[]): string {
  const unlink = (_: string, image: string, label: string): string => {
    if (image) return '';
    linked.push(label.replaceAll('\\', ''));
    return label.replace(LINK, unlink);
  };
  return (markdown.includes('](') ? markdown.replace(LINK, unlink) : markdown)
    .replace(
      /(?<!\\)(?:\*+(?=\S)|(?<=\S)\*+|`+|(?<![\p{L}\d])_{1,3}(?=\p{L})|(?<=[\p{L}.])_{1,3}(?![\p{L}\d_]))/gu,
      '',
    )
    .replace(
      /\\([!-/:-@[-`{-~])|&(amp|lt|gt|quot|nbsp);/g,
      (_, escaped?: string, name = '') => escaped ?? ENTITIES[name] ?? '',
    )
    .replace(/\s+/g, ' ')
    .trim();
}

function lineOf(source: string, index: number): Line {
  const linked: string[] = [];
  const [marks = '', hashes = ''] = /^[\s>]*(?:(#{1,6})\s)?/.exec(source) ?? [];
  const rest = source.slice(marks.length).trim();
  const isItem = !hashes && LIST_ITEM.test(rest);
  const level = hashes.length || (/^\*\*[^*]{1,100}\*\*:?$/.test(rest) ? BOLD_LEVEL : 0);
  const kind = level ? 'heading' : isItem ? 'item' : rest.startsWith('|') ? 'row' : 'text';
  return {
    index,
    kind,
    level,
    linked,
    text: withoutMarkup(isItem ? rest.replace(LIST_ITEM, '') : rest, linked),
  };
}

export function linesOf(markdown: string): Line[] {
  const isFenced = fenceTracker();
  return markdown
    .split('\n')
    .map((source, index): Line =>
      isFenced(source)
        ? { index, kind: 'code', level: 0, linked: [], text: source.trim() }
        : lineOf(source, index),
    )
    .filter(({ text }) => /[\p{L}\d]/u.test(text));
}

/** Where a title, date and id are looked for. */
export const openingOf = (lines: readonly Line[]): Line[] =>
  lines.slice(0, 16).filter(({ kind }) => kind !== 'code');

/** The parts of a line such as `AB-2099-1 | TLP:GREEN | 1 May 2099`. */
export const partsOf = (text: string): string[] =>
  text
    .split(/[|·•]/)
    .map((part) => part.trim())
    .filter(Boolean);
