/** What parts one entry from the next: `commas` includes lines, and `spaces` includes both. */
export type TagSeparator = 'lines' | 'commas' | 'spaces';

const SEPARATORS: Record<TagSeparator, RegExp> = {
  lines: /[\r\n]+/,
  commas: /[\r\n\t,;]+/,
  spaces: /[\s,;]+/,
};

export function splitTags(text: string, separator: TagSeparator): string[] {
  return uniqueTags(text.split(SEPARATORS[separator]));
}

/** Trimmed, without blanks, and unique whatever the case. The first spelling stays. */
export function uniqueTags(tags: readonly string[]): string[] {
  const byKey = new Map<string, string>();
  for (const tag of tags.map((written) => written.trim())) {
    if (tag && !byKey.has(tag.toLowerCase())) byKey.set(tag.toLowerCase(), tag);
  }
  return [...byKey.values()];
}
