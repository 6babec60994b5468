const INLINE_MARK =
  /\\(?=[!-/:-@[-`{-~]|$)|[*`]|~(?=~)|(?<=~)~|(?<![\p{L}\d])_|_(?![\p{L}\d])|<(?=[a-z/!?]|[^\s<>@]{1,64}@)|&(?=#?\w{1,31};)|(?<=\])\(/gimu;
const BLOCK_MARK = /^(?:#{1,6}(?=\s|$)|>|[-+](?=\s|--|$)|=(?===)|\[(?=[^\]\n]{1,80}\]:))/gm;
/** What could join the Markdown around a field. A first bracket may be escaped already. */
const LAYOUT_MARK = /(?<=^\d{1,9})[.)](?= |$)|^-(?=-)|\||(?<!^\\)[[>]/g;

/**
 * A document's text, which keeps its lines and its numbered lists. Escapes only what Markdown would
 * act on, so that the stored text stays searchable.
 */
export function escapeMarkdown(text: string): string {
  return text.replace(INLINE_MARK, '\\$&').replace(BLOCK_MARK, '\\$&');
}

/** A field's value, such as a name or a comment, as one line with no layout of its own. */
export function escapeField(text: string): string {
  return text
    .replace(/\s+/g, ' ')
    .replace(/\S.*/, (line) => escapeMarkdown(line).replace(LAYOUT_MARK, '\\$&'));
}
