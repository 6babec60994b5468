import { repairBlocks, separateParagraphs } from './blockSpacing';
import { convertEmbeddedHtml } from './embeddedHtml';
import { BACKSLASH_DEFANGED, fenceTracker, LIST_ITEM } from './syntax';

const CODE_SPAN = /(?<![`\\])(`{1,3})(?!`).{1,2000}?(?<!`)\1(?!`)|\ue000/g;
const TAG_START =
  /(?<!(?<!\\)\\(?:\\\\){0,4}|\]\()<(?=[a-z/!?])(?!https?:[^\s<>]{1,2000}>|[\w.+-]{1,64}@[\w.-]{1,255}>)/gi;
/** Such a link would lead into the portal. */
const RELATIVE_LINK =
  /(!?)\[([^[\]\n]{0,500})\]\((?:\.{0,2}\/(?!\/)|data:|[\w-]{1,100}(?:\/|\.md))[^()\n]*\)/g;

/** Swaps code for numbered marks, so that no repair touches it. */
function setCodeAside(text: string): { prose: string; restore(prose: string): string } {
  const kept: string[] = [];
  const mark = (code: string): string => `\ue000${kept.push(code) - 1}\ue001`;
  const isFenced = fenceTracker();
  const lines: string[] = [];
  let isInCode = false;
  let isNested = false;
  for (const line of text.split('\n')) {
    const isIndented: boolean =
      /^(?: {4}|\t)/.test(line) && !isNested && (isInCode || lines.at(-1) === '');
    const isCode: boolean = isFenced(line) || isIndented;
    if (isCode && isInCode) kept[kept.length - 1] += `\n${line}`;
    else lines.push(isCode ? mark(line) : line.replace(CODE_SPAN, mark));
    if (!isCode && /^ {0,3}\S/.test(line)) isNested = LIST_ITEM.test(line) || /^[ <]/.test(line);
    isInCode = isCode;
  }
  return {
    prose: lines.join('\n'),
    restore: (prose) =>
      prose.replace(/\ue000(\d+)\ue001/g, (_, index) => kept[Number(index)] ?? ''),
  };
}

function withoutSiteSyntax(text: string): string {
  return text
    .replace(/^(?:\d\.|[*-]) .*\n\{:toc\}|^\{%.*%\}[ \t]*$|^\[TOC\]$/gm, '')
    .replace(
      /^#{2,6} +(\S.*)\n\{: ?\.no_toc ?\}/gm,
      (_, heading: string) => `\n**${heading.trim()}**\n`,
    )
    .replace(/\{: ?[.#\w][^{}\n]{0,200}\}|(?<=\))\{target=[^{}\n]{0,50}\}/g, '');
}

/** Markdown that typesets as its author meant, under a renderer that drops raw HTML. */
export async function tidyMarkdown(
  source: string,
  options: { convertsHtml: boolean },
): Promise<string> {
  const code = setCodeAside(source);
  const hasNoBlankLines = !/\S[ \t]*\n[ \t]*\n\s*\S/.test(code.prose.trim().replace(/^.*\n+/, ''));
  const plain = withoutSiteSyntax(code.prose);
  const converted = setCodeAside(options.convertsHtml ? await convertEmbeddedHtml(plain) : plain);
  const lines = repairBlocks(
    converted.prose
      .replace(TAG_START, '\\<')
      .replace(BACKSLASH_DEFANGED, (name) => name.replaceAll('\\', '\\\\'))
      .replace(RELATIVE_LINK, (_, image: string, label: string) => (image ? '' : label))
      .split('\n')
      .map((line) => (line.trim() ? line : '')),
  );
  const isUnwrapped = lines.some((line) => line.length > 130);
  const spaced = hasNoBlankLines && isUnwrapped ? separateParagraphs(lines) : lines;
  return code
    .restore(converted.restore(spaced.join('\n').replace(/\n{3,}/g, '\n\n')))
    .replace(/^\n+/, '')
    .trimEnd();
}
