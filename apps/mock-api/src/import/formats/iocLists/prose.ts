import type { SourceFile } from '../../reader';

/** Longer than a title or a label would be. */
export function isSentence(text: string): boolean {
  const words = text
    .split(/\s+/)
    .filter((word) => /^[("“]?\p{L}[\p{L}'’-]*[)"”,;:.!?]*$/u.test(word));
  if (words.length >= (/[.!?]["”)]?$/.test(text) ? 5 : 13)) return true;
  // Chinese and Japanese have no spaces to count.
  return /\p{L}{8}。/u.test(text);
}

/** Markdown's headings would pass for comments, and its tables for CSV. */
export function isMarkdown({ name, headText }: SourceFile): boolean {
  const text = headText ?? '';
  const hasMarkup =
    /^---\r?\n\w+:|^\|?(?: *:?-{3,}:? *\|)+/m.test(text) || /^(?!\s*```)[^]*^```/my.test(text);
  return hasMarkup || (/\.(?:md|markdown)$/i.test(name) && /^#{1,6} /m.test(text));
}
