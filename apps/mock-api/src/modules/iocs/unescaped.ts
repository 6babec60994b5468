import { decodeHTMLAttribute } from 'entities';

const HTML_BOILERPLATE =
  /<!doctype[^<>]{0,300}>|\bxmlns(?::\w{1,20})?="[^"]{0,200}"|"cid:[^"]{0,200}"/gi;
const MARKUP = /<(?:html|svg)[\s>]|<a\s[^<>]{0,200}href=/i;
const JSON_START = /^\s*(?:\[\s*)?(?:\{\s*"|\[\s*")/;
const JSON_ESCAPE = /\\(?:u[\da-fA-F]{4}|["\\/nrt])/g;
// eslint-disable-next-line no-control-regex -- a terminal's colours begin with the escape character
const COLOUR = /(?:\x1b|\\u001b)\[[\d;]*[mK]/g;

export function textOfHtml(html: string): string {
  return decodeHTMLAttribute(html.replace(HTML_BOILERPLATE, ' '));
}

/** Undoes the escapes of JSON, HTML and terminals, which would cut a URL short or join two values. */
export function unescaped(written: string): string {
  const text = written.replace(COLOUR, '');
  const head = text.slice(0, 4096);
  // Not parsed as a whole, because a log has a document on each line and may be cut off.
  if (JSON_START.test(head))
    return text.replace(JSON_ESCAPE, (escape) => JSON.parse(`"${escape}"`) as string);
  return MARKUP.test(head) ? textOfHtml(text) : text;
}
