import type { IocType } from '@farwatch/domain';
import type { ExportedIoc } from './exported';

const HASH_NAMES: Readonly<Record<number, string>> = { 32: 'MD5', 40: "'SHA-1'", 64: "'SHA-256'" };

/** Where STIX has no property, these are the ones that OpenCTI and MVT read. */
const PATHS: Readonly<Record<Exclude<IocType, 'cidr' | 'certificate'>, string>> = {
  ipv4: 'ipv4-addr:value',
  ipv6: 'ipv6-addr:value',
  domain: 'domain-name:value',
  url: 'url:value',
  email: 'email-addr:value',
  md5: 'file:hashes.MD5',
  sha1: "file:hashes.'SHA-1'",
  sha256: "file:hashes.'SHA-256'",
  sha512: "file:hashes.'SHA-512'",
  filename: 'file:name',
  filepath: 'file:path',
  regkey: 'windows-registry-key:key',
  mutex: 'mutex:name',
  process: 'process:command_line',
  'app-id': 'app:id',
  'user-agent': "network-traffic:extensions.'http-request-ext'.request_header.'User-Agent'",
  'email-subject': 'email-message:subject',
  phone: 'phone-number:value',
  wallet: 'cryptocurrency-wallet:value',
  other: 'text:value',
};

function pathOf({ type, value }: ExportedIoc): string {
  if (type === 'cidr') return value.includes(':') ? PATHS.ipv6 : PATHS.ipv4;
  if (type !== 'certificate') return PATHS[type];
  const hash = /^[\da-f]+$/.test(value) && HASH_NAMES[value.length];
  return `x509-certificate:${hash ? `hashes.${hash}` : 'serial_number'}`;
}

export function stixPattern(ioc: ExportedIoc): string {
  const operator = ioc.type === 'cidr' ? 'ISSUBSET' : '=';
  return `[${pathOf(ioc)} ${operator} '${ioc.value.replace(/['\\]/g, '\\$&')}']`;
}
