import { canonicalAddress } from './addresses';
import { canonicalDomain, hasKnownTld } from './domains';
import { NAMED_IOC_TYPES, type Indicator, type IocType } from './indicator';
import { looksLikeFileName } from './lookalikes';
import { isDefanged, refang } from './refang';
import { canonicalUrl, hostOf } from './urls';

export const MAX_INDICATOR_LENGTH = 8192;

const REASONS = {
  empty: 'the value is empty',
  'too-long': `longer than ${MAX_INDICATOR_LENGTH} characters`,
  address: 'not a valid IP address',
  'leading-zero': 'not a valid IP address (a leading zero could mean octal)',
  range: 'not a valid address range',
  domain: 'not a valid domain',
  'file-name': 'a file name, or a domain with an unknown ending',
  url: 'not a valid URL',
  email: 'not a valid e-mail address',
  hash: 'not an MD5, SHA-1, SHA-256 or SHA-512 hash',
  unrecognised: 'not an address, domain, URL, e-mail address or hash',
} as const;

export type IndicatorProblem = keyof typeof REASONS;
export const INDICATOR_PROBLEMS = /* @__PURE__ */ Object.keys(REASONS) as IndicatorProblem[];

export type IndicatorCheck =
  | { readonly indicator: Indicator; readonly problem?: undefined; readonly reason?: undefined }
  | { readonly indicator: null; readonly problem: IndicatorProblem; readonly reason: string };

type Reading = Pick<Indicator, 'type' | 'value'> | IndicatorProblem;

const HASH_TYPES = new Map<number, IocType>([
  [32, 'md5'],
  [40, 'sha1'],
  [64, 'sha256'],
  [128, 'sha512'],
]);
const NAMED: ReadonlySet<IocType | undefined> = new Set(NAMED_IOC_TYPES);

function readUrl(text: string): Reading {
  const value = canonicalUrl(text);
  return value === null ? 'url' : { type: 'url', value };
}

function readEmail(text: string): Reading {
  const [, mailbox, host = ''] =
    /^(?:mailto:)?([\p{L}\p{N}!#$%&'*+=?^_~.-]{1,64})@([^@]+)$/iu.exec(text) ?? [];
  const domain = canonicalDomain(host);
  if (mailbox === undefined || domain === null) return 'email';
  // Lower-casing İ adds a combining dot, which no mailbox may hold.
  return { type: 'email', value: `${mailbox.replaceAll('İ', 'i').toLowerCase()}@${domain}` };
}

function readAddress(text: string): Reading {
  const bare = text.replace(/^\[(.*)\](?::\d{1,5})?$|^([\d.]+):\d{1,5}$/, '$1$2');
  const address = canonicalAddress(bare.replace(/%\w+$/, ''));
  if (address) return address;
  if (/(?:^|\.)0\d/.test(bare) && bare.includes('.')) return 'leading-zero';
  return bare.includes('/') ? 'range' : 'address';
}

function readDomain(text: string, isVouchedFor: boolean, isDeclared: boolean): Reading {
  const value = canonicalDomain(text.replace(/^\*?\./, '').replace(/:\d{1,5}$/, ''));
  if (value === null) return text.includes('.') || isDeclared ? 'domain' : 'unrecognised';
  const isDomain =
    isDeclared || (hasKnownTld(value) && (isVouchedFor || !looksLikeFileName(value)));
  return isDomain ? { type: 'domain', value } : 'file-name';
}

function readShape(text: string, wasDefanged: boolean, hint: IocType | undefined): Reading {
  if (/^[\da-f]+$/i.test(text)) {
    const type = HASH_TYPES.get(text.length);
    if (type) return { type, value: text.toLowerCase() };
    if (text.length > 24) return 'hash';
  }
  if (/^https?\/\//i.test(text)) return readUrl(text.replace('//', '://'));
  if (/^[a-z][a-z\d+.-]{0,19}:\/\//i.test(text)) return readUrl(text);
  if (/^(?:\d+\.[\d.]+(?::\d+)?|\[?[\da-f]*:[\da-f]*:[^/@]*)(?:\/\d+)?$/i.test(text)) {
    return readAddress(text);
  }
  const isDeclared = hint === 'domain' || hint === 'url';
  if (/^[^@/?#]+[/?#]/.test(text) && !/^[^/]*@/.test(text)) {
    const url = readUrl(text);
    if (typeof url === 'string') return url;
    const host = hostOf(url);
    const isHost = host?.type !== 'domain' || isDeclared || hasKnownTld(host.value);
    return isHost ? url : 'unrecognised';
  }
  if (text.includes('@')) return readEmail(text);
  const domain = readDomain(text, wasDefanged, isDeclared);
  return typeof domain === 'string' && hint && /^(?:md5|sha)/.test(hint) ? 'hash' : domain;
}

function read(original: string, hint: IocType | undefined): Reading {
  if (original === '') return 'empty';
  if (original.length > MAX_INDICATOR_LENGTH) return 'too-long';
  if (hint && NAMED.has(hint)) {
    const isDigest = original.length >= 32 && /^[\da-f]+$/i.test(original);
    return { type: hint, value: isDigest ? original.toLowerCase() : original };
  }
  // Values that passed through two tools are defanged twice: `a[[.]]example`.
  let text = original;
  for (let pass = 0; pass < 4; pass++) {
    const plainer = refang(text).trim();
    if (plainer === text) return readShape(text, text !== original && isDefanged(original), hint);
    text = plainer;
  }
  return 'unrecognised';
}

/** As `parseIndicator`, with a refusal's cause as a code and as an English phrase. */
export function checkIndicator(text: string, typeHint?: IocType): IndicatorCheck {
  const original = text.trim();
  const reading = read(original, typeHint);
  return typeof reading === 'string'
    ? { indicator: null, problem: reading, reason: REASONS[reading] }
    : { indicator: { type: reading.type, value: reading.value, original } };
}

/**
 * Reads one value. A named type's hint is taken at its word. Otherwise the shape decides, as
 * publishers mislabel, and the hint `domain` or `url` admits endings such as `.zip` and `.local`.
 */
export function parseIndicator(text: string, typeHint?: IocType): Indicator | null {
  return checkIndicator(text, typeHint).indicator;
}
