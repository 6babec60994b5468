const BLOCKS = ['table', 'pre', 'ul', 'ol', 'blockquote', 'h1', 'h2', 'h3', 'h4', 'h5', 'h6'];
const INLINE = ['a', 'code', 'strong', 'b', 'em', 'i'];
const WRAPPERS =
  /<\/?(div|p|center|details|summary|section|figure|figcaption|span|font|sup|sub|small|u|mark|kbd)(?:\s[^<>]{0,500})?>/gi;
const INLINE_WRAPPER = /^(?:span|font|sup|sub|small|u|mark|kbd)$/i;

/** Replaces each outermost element that is closed. A lone tag is the author's text, and stays. */
function replaceElements(text: string, name: string, convert: (html: string) => string): string {
  const opened: number[] = [];
  const spans: [start: number, end: number][] = [];
  for (const tag of text.matchAll(new RegExp(`<(/?)${name}(?:\\s[^<>]{0,2000})?>`, 'gi'))) {
    if (!tag[1]) {
      opened.push(tag.index);
      continue;
    }
    const start = opened.pop();
    if (start === undefined) continue;
    while ((spans.at(-1)?.[0] ?? -1) > start) spans.pop();
    spans.push([start, tag.index + tag[0].length]);
  }
  const pieces = spans.map(
    ([start, end], at) =>
      text.slice(spans[at - 1]?.[1] ?? 0, start) + convert(text.slice(start, end)),
  );
  return pieces.join('') + text.slice(spans.at(-1)?.[1] ?? 0);
}

function withoutComments(text: string): string {
  const [before = '', ...rest] = text.split('<!--');
  return (
    before +
    rest
      .map((piece) =>
        piece.includes('-->') ? piece.slice(piece.indexOf('-->') + 3) : `<!--${piece}`,
      )
      .join('')
  );
}

/** Turns the HTML that lays out a Markdown file into Markdown, because the renderer drops HTML. */
export async function convertEmbeddedHtml(markdown: string): Promise<string> {
  if (!/<\/\w+>|<(?:img|br|hr|!--)/i.test(markdown)) return markdown;
  const { htmlToMarkdown } = await import('./htmlToMarkdown');
  const closed = new Set(markdown.toLowerCase().match(/(?<=<\/)\w+(?=>)/g));

  let text = replaceElements(withoutComments(markdown), 'style', () => '');
  for (const name of BLOCKS)
    text = replaceElements(text, name, (html) => `\n\n${htmlToMarkdown(html)}\n\n`);
  for (const name of INLINE) text = replaceElements(text, name, htmlToMarkdown);
  return text
    .replace(/<img\s[^<>]{0,2000}>/gi, (tag) => (/\ssrc=/i.test(tag) ? htmlToMarkdown(tag) : tag))
    .replace(/<sup>(\d{1,3}|\[\d{1,3}\]\([^\s<>]{1,500}\)) ?<\/sup>/gi, '[$1]')
    .replace(WRAPPERS, (tag, name: string) => {
      if (!closed.has(name.toLowerCase())) return tag;
      return INLINE_WRAPPER.test(name) ? '' : '\n\n';
    })
    .replace(/^<hr ?\/?>$/gim, '\n***\n')
    .replace(/^.*$/gm, (line) => line.replace(/<\/?br ?\/?>/gi, line.includes('|') ? ' ' : '  \n'));
}
