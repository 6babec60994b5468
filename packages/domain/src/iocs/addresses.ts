import ipaddr from 'ipaddr.js';
import type { Indicator } from './indicator';

/** Both families share one 128-bit space, where IPv4 is `::ffff:0:0/96`. */
interface Block {
  readonly start: bigint;
  readonly prefix: number;
}

const IPV4_PREFIX = 96;
const OCTET = '(?:25[0-5]|2[0-4]\\d|1\\d\\d|[1-9]?\\d)';
// Stricter than the library, which also reads octal, hexadecimal and short forms.
const IPV4 = new RegExp(`^(?:${OCTET}\\.){3}${OCTET}$`);

const isIpv4 = ({ start, prefix }: Block): boolean =>
  prefix >= IPV4_PREFIX && start >> 32n === 0xffffn;

function widen(address: bigint, prefix: number): Block {
  const hostBits = BigInt(128 - prefix);
  return { start: (address >> hostBits) << hostBits, prefix };
}

function readAddress(text: string): bigint | null {
  if (IPV4.test(text)) {
    const number = text.split('.').reduce((sum, octet) => sum * 256 + Number(octet), 0);
    return (0xffffn << 32n) | BigInt(number);
  }
  if (!/^[\da-f:.]{2,45}$/i.test(text) || !text.includes(':')) return null;
  if (text.includes('.') && !IPV4.test(text.slice(text.lastIndexOf(':') + 1))) return null;
  if (/[\da-f]{5}/i.test(text) || !ipaddr.IPv6.isValid(text)) return null;
  return ipaddr.IPv6.parse(text).parts.reduce((sum, part) => (sum << 16n) | BigInt(part), 0n);
}

function readBlock(text: string): Block | null {
  const [, addressText = '', length] = /^([^/]+)(?:\/(\d{1,3}))?$/.exec(text) ?? [];
  const address = readAddress(addressText);
  if (address === null) return null;
  if (length === undefined) return { start: address, prefix: 128 };
  const prefix = Number(length) + (addressText.includes(':') ? 0 : IPV4_PREFIX);
  return prefix > 128 ? null : widen(address, prefix);
}

function print(block: Block): string {
  if (isIpv4(block)) {
    const n = Number(block.start & 0xffffffffn);
    const address = `${n >>> 24}.${(n >>> 16) & 255}.${(n >>> 8) & 255}.${n & 255}`;
    return block.prefix === 128 ? address : `${address}/${block.prefix - IPV4_PREFIX}`;
  }
  const parts = Array.from({ length: 8 }, (_, index) =>
    Number((block.start >> BigInt(112 - 16 * index)) & 0xffffn),
  );
  const address = new ipaddr.IPv6(parts).toRFC5952String();
  return block.prefix === 128 ? address : `${address}/${block.prefix}`;
}

/** An address or a CIDR range of either family. A range of one address is that address. */
export function canonicalAddress(text: string): Pick<Indicator, 'type' | 'value'> | null {
  if (IPV4.test(text)) return { type: 'ipv4', value: text };
  const block = readBlock(text);
  if (!block) return null;
  const type = block.prefix < 128 ? 'cidr' : isIpv4(block) ? 'ipv4' : 'ipv6';
  return { type, value: print(block) };
}

function blockOf({ type, value }: Pick<Indicator, 'type' | 'value'>): Block | null {
  return type === 'ipv4' || type === 'ipv6' || type === 'cidr' ? readBlock(value) : null;
}

/** The first and last address as 32 hexadecimal digits, so that they compare as text. */
export function addressRange(
  indicator: Pick<Indicator, 'type' | 'value'>,
): { start: string; end: string } | null {
  const block = blockOf(indicator);
  if (!block) return null;
  const hex = (address: bigint): string => address.toString(16).padStart(32, '0');
  const size = 1n << BigInt(128 - block.prefix);
  return { start: hex(block.start), end: hex(block.start + size - 1n) };
}

/** The number after the slash of each range among these values. */
export function prefixLengthsOf(values: readonly string[]): Set<number> {
  return new Set(values.flatMap((value) => /\/(\d{1,3})$/.exec(value)?.[1] ?? []).map(Number));
}

/**
 * Every canonical CIDR that contains an address or a range (itself too), narrowest first. With
 * `lengths`, only those whose prefix is written with one of them.
 */
export function coveringRanges(
  indicator: Pick<Indicator, 'type' | 'value'>,
  lengths?: ReadonlySet<number>,
): string[] {
  const block = lengths?.size === 0 ? null : blockOf(indicator);
  if (!block) return [];
  const ranges: string[] = [];
  const widest = isIpv4(block) ? IPV4_PREFIX : 0;
  for (let prefix = Math.min(block.prefix, 127); prefix >= widest; prefix--) {
    if (lengths?.has(prefix - widest) ?? true) ranges.push(print(widen(block.start, prefix)));
  }
  return ranges;
}
