import { uniqueTags } from './tags';

/** What parts one entry from the next: `commas` includes lines, and `spaces` includes both. */
export type TagSeparator = 'lines' | 'commas' | 'spaces';

const SEPARATORS: Record<TagSeparator, string> = {
  lines: '\\r\\n',
  commas: '\\r\\n\\t,;',
  spaces: '\\s,;',
};
const QUOTED = `"(?:[^"\\r\\n]|"")*"|'[^\\r\\n]*?'|[“„«][^“”»\\r\\n]*[“”»]|‘[^\\r\\n]*?’`;
/** A list as JSON or a program writes it. */
const BRACKETED = /^\s*\[\s*(["'][^]*["']),?\s*\]\s*$/;

/** An entry that is wholly in quotes loses them, and keeps its commas. */
export function splitTags(text: string, separator: TagSeparator): string[] {
  const ends = SEPARATORS[separator];
  const entry = new RegExp(
    `(${QUOTED})[^\\S\\r\\n\\t]*?(?:[${ends},;\\t]|$)|[^\\s${ends}][^${ends}]*`,
    'g',
  );
  const entries = [...text.replace(BRACKETED, '$1').matchAll(entry)].flatMap(([plain, quoted]) => {
    const tag = quoted?.slice(1, -1).replaceAll('""', '"') ?? plain;
    return separator === 'spaces' ? tag.split(/[\s,;]/) : tag;
  });
  return uniqueTags(entries);
}
