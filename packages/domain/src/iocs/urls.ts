import { canonicalAddress } from './addresses';
import { canonicalDomain } from './domains';
import type { Indicator } from './indicator';

const URL_PARTS =
  /^(?:([a-z][a-z\d+.-]{0,19}):\/\/)?([^/?#\s]*@)?(\[[^\]/]*\]|[^/?#:@]*)(?::(\d{0,5}))?([/?#].*)?$/i;
const DEFAULT_PORTS = new Map([
  ['http', 80],
  ['https', 443],
  ['ftp', 21],
]);

function canonicalHost(text: string): Pick<Indicator, 'type' | 'value'> | null {
  const address = canonicalAddress(text.replace(/^\[(.*)\]$/, '$1'));
  if (address) return address;
  const domain = canonicalDomain(text);
  return domain === null ? null : { type: 'domain', value: domain };
}

/** Folds scheme and host, and leaves the path, query and fragment as they are. */
export function canonicalUrl(text: string): string | null {
  const [, writtenScheme = 'http', user = '', writtenHost = '', port, rest = ''] =
    URL_PARTS.exec(text) ?? [];
  const host = canonicalHost(writtenHost);
  if (!host || Number(port) > 65535) return null;
  const scheme = writtenScheme.toLowerCase();
  const name = host.type === 'ipv6' ? `[${host.value}]` : host.value;
  const portPart = port && Number(port) !== DEFAULT_PORTS.get(scheme) ? `:${Number(port)}` : '';
  const path = rest === '/' ? '' : /^[?#]/.test(rest) ? `/${rest}` : rest;
  return `${scheme}://${user}${name}${portPart}${path.replaceAll(' ', '%20')}`;
}

/** The domain or address that a URL leads to. Null for every other type. */
export function hostOf(indicator: Pick<Indicator, 'type' | 'value'>): Indicator | null {
  if (indicator.type !== 'url') return null;
  const original = URL_PARTS.exec(indicator.value)?.[3] ?? '';
  const host = canonicalHost(original);
  return host && { ...host, original };
}
