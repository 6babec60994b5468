import { defang } from '@farwatch/domain';

const TARGET = String.raw`\((?:[^()\n]|\([^()\n]{0,200}\)){0,2000}\)`;
const IMAGE = new RegExp(String.raw`!\[[^\][]{0,500}\](?:${TARGET}|\[[^\][]{0,100}\])`, 'g');
const LINK = new RegExp(String.raw`\[((?:[^\][]|\[[^\][]{0,100}\]){0,1000})\]${TARGET}`, 'g');
const ADDRESS = /(?:\b(?:https?|ftps?):\/\/|\bwww\.)[^\s<>"]*[^\s<>".,;:!?')\]]/gi;

/** Markdown's images dropped, and its links and emphasis reduced to their words. */
export function withoutMarkup(markdown: string): string {
  return markdown
    .replace(IMAGE, '')
    .replace(LINK, '$1')
    .replace(/<(\w+:\/\/[^\s<>]+)>/g, '$1')
    .replace(/<!--.*?-->|<br ?\/?>/gi, ' ')
    .replace(/\\([!-/:-@[-`{-~])|\*+|`+|(?<![\p{L}\p{N}])_+|_+(?![\p{L}\p{N}])/gu, '$1')
    .replace(/\s+/g, ' ')
    .trim();
}

/**
 * Text that loads nothing, links nowhere and forges no citation, even if a client renders it as
 * Markdown or HTML.
 */
export function inertText(text: string): string {
  return text
    .replace(/ ?\(\[{1,2}\d{1,3}\]{1,2}\)| ?\[{1,2}\^?\d{1,3}\]{1,2}/g, '')
    .replace(/\[(\d+|unsupported)\]/gi, '($1)')
    .replace(ADDRESS, (address) => defang(address))
    .replace(/:\/\//g, '[://]')
    .replace(/\](?=[(:])/g, '] ')
    .replace(/!(?=\[)/g, '! ')
    .replace(/<([^\s<>][^<>]{0,500})>/g, '‹$1›')
    .replace(/<(?=\S)/g, '‹')
    .trim();
}
