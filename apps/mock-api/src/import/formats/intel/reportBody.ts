import type { IocType } from '@farwatch/domain';
import { escapeField } from '../escapeMarkdown';

export const MAX_SECTION_ITEMS = 500;
const SUMMARY_LENGTH = 300;

function fenceFor(text: string, least: number): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
  return '`'.repeat(Math.max(least, longest + 1));
}

export function codeSpan(text: string): string {
  const fence = fenceFor(text, 1);
  const pad = fence.length > 1 ? ' ' : '';
  return `${fence}${pad}${text.replace(/\s+/g, ' ')}${pad}${fence}`;
}

export function codeBlock(text: string): string {
  const fence = fenceFor(text, 3);
  return `${fence}\n${text}\n${fence}`;
}

/** A web address as a link, and anything else as text. */
export function linkTo(address: string): string {
  return /^https?:\/\/[^\s<>]+$/i.test(address) ? `<${address}>` : escapeField(address);
}

function section(heading: string, items: readonly string[], separator: string): string {
  if (items.length === 0) return '';
  const cut =
    items.length > MAX_SECTION_ITEMS ? `\n\nThe first ${MAX_SECTION_ITEMS} are shown.` : '';
  return `## ${heading}\n\n${items.slice(0, MAX_SECTION_ITEMS).join(separator)}${cut}`;
}

export function listSection(heading: string, items: Iterable<string>): string {
  return section(
    heading,
    [...new Set(items)].map((item) => `- ${item}`),
    '\n',
  );
}

export function blockSection(heading: string, blocks: Iterable<string>): string {
  return section(heading, [...new Set(blocks)], '\n\n');
}

export function joinBlocks(blocks: readonly (string | undefined)[]): string {
  return blocks.filter(Boolean).join('\n\n');
}

/** The first paragraph as plain text, cut at a sentence where it is long. */
export function summarise(markdown: string): string {
  const paragraphs = markdown
    .slice(0, 5000)
    .replace(/^#{1,6} .*$/gm, '')
    .split(/\n\s*\n/);
  const text = (paragraphs.find((paragraph) => paragraph.trim()) ?? '')
    .replace(/!?\[([^[\]]*)\]\([^()]*\)/g, '$1')
    .replace(/\\([\\`*_[\]<>|#+~&=()-]|(?<=\d\\)\.(?=\s|$))|\*\*|`/g, '$1')
    .replace(/\s+/g, ' ')
    .trim();
  if (text.length <= SUMMARY_LENGTH) return text;
  const start = text.slice(0, SUMMARY_LENGTH);
  return /^.{60,}[.!?](?= )/.exec(start)?.[0] ?? `${start.replace(/ \S*$/, '')}…`;
}

const KINDS: Partial<Record<IocType, string>> = {
  ipv4: 'IP address',
  ipv6: 'IP address',
  cidr: 'Address range',
  domain: 'Domain',
  url: 'URL',
  email: 'E-mail address',
  md5: 'File hash',
  sha1: 'File hash',
  sha256: 'File hash',
  sha512: 'File hash',
  filename: 'File name or path',
  filepath: 'File name or path',
  regkey: 'Registry key',
  process: 'Process',
  certificate: 'Certificate',
};

/** What an analyst calls an indicator of this type. */
export function kindOfIoc(type: IocType): string {
  return KINDS[type] ?? 'Other indicator';
}

/** Counts the indicators that a source lists, to describe a report that has no text. */
export class IocTally {
  private readonly counts = new Map<string, number>();

  add(type: IocType): void {
    const kind = kindOfIoc(type);
    this.counts.set(kind, (this.counts.get(kind) ?? 0) + 1);
  }

  /** It gives no number: a source may repeat a value, and the store keeps each once. */
  describe(publisher: string | undefined): string | undefined {
    if (this.counts.size === 0) return undefined;
    const kinds = [...this.counts]
      .sort(([, one], [, other]) => other - one)
      .map(([kind]) => kind.replace(/^[A-Z](?![A-Z])/, (initial) => initial.toLowerCase()))
      .map((kind) => kind.replace(/(address|hash|process)$/, '$1e').replace(/ or |$/g, 's$&'));
    const list = new Intl.ListFormat('en-GB').format(kinds);
    return `Indicators of compromise${publisher ? ` from ${publisher}` : ''}: ${list}.`;
  }
}
