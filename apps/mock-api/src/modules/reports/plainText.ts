/** Markdown as one line of text, for the index and for excerpts. A link keeps its address. */
export function plainText(markdown: string): string {
  return markdown
    .replace(/!\[([^\][]*)\]\([^()\s]*\)/g, '$1')
    .replace(/\[([^\][]+)\]\((\w+:[^()\s]*)\)/g, '$1 ($2)')
    .replace(/^[ \t]*(?:#{1,6} |>+|[-*+] |(?:`{3,}|~{3,})\w*|[-=|: ]{3,}$)/gm, ' ')
    .replace(
      /\\([!-/:-@[-`{-~])|(\|)|\*\*|`/g,
      (_, escaped?: string, bar?: string) => escaped ?? (bar ? ' ' : ''),
    )
    .replace(/\s{2,}|[^\S ]/g, ' ')
    .trim();
}
