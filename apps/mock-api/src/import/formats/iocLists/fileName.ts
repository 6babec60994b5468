import { resolve, sep } from 'node:path';
import type { IocType } from '@farwatch/domain';
import { parseDate } from '../../dates';
import type { SourceFile } from '../../reader';

const TYPES_BY_NAME: readonly (readonly [RegExp, IocType])[] = [
  [/\bcert(?:ificate)?(?:s| hashes)$/, 'certificate'],
  [/\b(?:domains|hostnames)$/, 'domain'],
  [/\burls$/, 'url'],
  [/\bprocess(?:es| names)$/, 'process'],
  [/\b(?:file ?)?paths$/, 'filepath'],
  [/\bfile(?:s| ?names)$/, 'filename'],
  [/\bmutex(?:es)?$/, 'mutex'],
  [/\b(?:registry|reg) ?keys$/, 'regkey'],
  [/\b(?:package names|app ids|bundle ids)$/, 'app-id'],
  [/\b(?:android properties|config profiles)$/, 'other'],
];

/** Words that say what kind of list a file is, and nothing of its subject. */
const GENERIC_WORDS = new Set(
  `ioc iocs indicator indicators list samples assorted all data export feed block blocklist domain
   domains hostnames hosts ip ips addresses url urls email emails hash hashes md5 sha1 sha256 sha512 c2
   file files paths names processes package cert android properties config profiles validation
   mutexes tmp temp downloads desktop documents`.split(/\s+/),
);
const SPELLINGS = new Map(
  'IOC IOCs IP IPs URL URLs MD5 SHA1 SHA256 SHA512 C2 DNS DGA RDGA APAC RMM NSO'
    .split(' ')
    .map((word) => [word.toLowerCase(), word]),
);
const DATE = /(?<!\d)(?:19|20)\d\d([-_.]?)\d\d\1\d\d(?!\d)/;
const LEADING_MONTH = /^20\d\d[01]\d(?=[-_ ])/;

const stemOf = (name: string): string =>
  name.replace(/\.(?:csv|tsv|txt|text|list|lst|dat|iocs?)$/i, '');

function wordsOf(name: string): string[] {
  const text = name.replace(DATE, ' ').replace(LEADING_MONTH, '');
  return text.match(/CVE-\d{4}-\d{4,}|\d+\.\d+|[^\s_.-]+/gi) ?? [];
}

const isGeneric = (name: string): boolean =>
  wordsOf(name).every((word) => GENERIC_WORDS.has(word.toLowerCase()) || /^v?\d+$/.test(word));

function readable(name: string): string {
  return wordsOf(name)
    .map((word) => SPELLINGS.get(word) ?? word)
    .join(' ');
}

export function typeFromFileName(name: string): IocType | undefined {
  const words = wordsOf(stemOf(name)).join(' ').toLowerCase();
  return TYPES_BY_NAME.find(([pattern]) => pattern.test(words))?.[1];
}

/** A name such as `domains.txt` takes its subject and date from the folder. */
export function describeByName({ name, path }: SourceFile): { title: string; date?: string } {
  const stem = stemOf(name);
  const [parent = '', grandparent = ''] = resolve(path).split(sep).slice(0, -1).reverse();
  const folder = (/^(?:indicators|iocs?|data)$/i.test(parent) ? grandparent : parent).replace(
    /\.zip$/i,
    '',
  );
  const parts = isGeneric(stem)
    ? [isGeneric(folder) ? '' : readable(folder), readable(stem)]
    : [readable(stem)];
  const title = parts.filter(Boolean).join(': ') || 'Indicator list';
  const written = DATE.exec(stem) ?? (isGeneric(stem) ? DATE.exec(folder) : null);
  return {
    title: title.charAt(0).toUpperCase() + title.slice(1),
    date: parseDate(written?.[0].replaceAll('_', '-') ?? '').iso,
  };
}
