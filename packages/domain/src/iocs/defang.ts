import type { IocType } from './indicator';

function disarmNames(value: string): string {
  return value
    .replace(/^htt(ps?):/i, 'hxx$1:')
    .replace(/^ft(ps?):/i, 'fx$1:')
    .replaceAll('.', '[.]')
    .replaceAll('@', '[@]');
}

/**
 * Writes a network indicator so that no mail client or chat makes a link of it. Hashes and named
 * types come back as they are. Without a type, the value is taken for a network indicator.
 */
export function defang(value: string, type?: IocType): string {
  switch (type) {
    case undefined:
    case 'ipv4':
    case 'ipv6':
    case 'cidr':
    case 'domain':
    case 'url':
    case 'email':
      if (/\[[.:@]\]/.test(value)) return value;
      return /^[\da-f]*:[\da-f]*:[\da-f:./]*$/i.test(value)
        ? value.replaceAll(':', '[:]')
        : disarmNames(value);
    default:
      return value;
  }
}
