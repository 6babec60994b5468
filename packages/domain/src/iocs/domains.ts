import punycode from 'punycode/punycode.js';
import { getPublicSuffix, parse } from 'tldts';

/** Reserved names, and the alternative roots that malware uses. */
const UNLISTED_TLDS = new Set(['example', 'test', 'invalid', 'onion', 'i2p', 'bit', 'bazar']);
const LABEL = /^(?!-)[a-z\d_-]{1,63}$/;
const TLD = /^(?:[a-z]{2,63}|i2p|xn--[a-z\d-]+)$/;
const WITH_PRIVATE_SUFFIXES = { allowPrivateDomains: true, extractHostname: false };

/** Lower-case ASCII without a final dot, or null where the text cannot be a host's name. */
export function canonicalDomain(text: string): string | null {
  if (text.length > 254) return null;
  let name = text.toLowerCase();
  if (/[^ -~]/.test(name)) {
    name = name.normalize('NFKC').toLowerCase().replaceAll('。', '.');
    if (!/^[\p{L}\p{N}\p{M}._-]+$/u.test(name)) return null;
    name = punycode.toASCII(name);
  }
  if (name.endsWith('.')) name = name.slice(0, -1);
  const labels = name.split('.');
  const isValid =
    name.length <= 253 &&
    labels.length > 1 &&
    labels.every((label) => LABEL.test(label)) &&
    TLD.test(labels.at(-1) ?? '');
  return isValid ? name : null;
}

export function hasKnownTld(domain: string): boolean {
  const tld = domain.slice(domain.lastIndexOf('.') + 1);
  return UNLISTED_TLDS.has(tld) || parse(domain, { extractHostname: false }).isIcann === true;
}

export function publicSuffix(domain: string): string {
  return getPublicSuffix(domain, WITH_PRIVATE_SUFFIXES) ?? domain;
}

/** Nearest first, down to the registered name: never `co.uk`, nor a shared host's `github.io`. */
export function parentDomains(domain: string): string[] {
  const suffixLength = publicSuffix(domain).length;
  const parents: string[] = [];
  for (let dot = domain.indexOf('.'); dot !== -1; dot = domain.indexOf('.', dot + 1)) {
    const parent = domain.slice(dot + 1);
    if (parent.length <= suffixLength) break;
    parents.push(parent);
  }
  return parents;
}
