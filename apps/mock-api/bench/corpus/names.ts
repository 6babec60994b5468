import { createHash } from 'node:crypto';
import { defang, type Indicator } from '@farwatch/domain';
import type { Audience } from '../../src/sample/content/audience';
import { IOCS_PER_REPORT } from './dimensions';
import { capitalised, VOCABULARY_SIZE, wordAt } from './words';

// Each of these depends on its index alone, so a benchmark can name a record without the seed.

export const SUBSCRIPTIONS = ['Public', 'Cybercrime', 'Espionage', 'Infrastructure', 'Fraud'];
export const ORGANISATIONS = ['Bench Bank', 'Bench Energy', 'Bench Health', 'Bench Retail'];

/** Of every 20 reports, 11 are public, 8 need another subscription and 1 is a customer's. */
export function audienceOfReport(index: number): Audience {
  const slot = index % 20;
  if (slot === 19)
    return { organisation: ORGANISATIONS[Math.floor(index / 20) % ORGANISATIONS.length] ?? '' };
  return { subscription: SUBSCRIPTIONS[slot < 11 ? 0 : 1 + (slot % 4)] ?? '' };
}

export const audienceOfIoc = (index: number): Audience =>
  audienceOfReport(Math.floor(index / IOCS_PER_REPORT));

export const cveIdAt = (index: number): string => `CVE-2099-${100_000 + index}`;

export const techniqueIdAt = (index: number): string => `T${1000 + index}`;

/** Earlier actors have more reports and sightings. */
export function actorAt(index: number): { name: string; aliases: string[]; actorType: string } {
  const unused = (offset: number): string => capitalised(wordAt(VOCABULARY_SIZE + 1000 + offset));
  return {
    name: `${unused(100 + index * 2)} ${unused(index % 40)}`,
    aliases: [unused(101 + index * 2), `BX-${1000 + index}`],
    actorType: ['Criminal', 'Nation state', 'Criminal', 'Hacktivist', 'Mercenary'][index % 5] ?? '',
  };
}

function valueAt(index: number): Pick<Indicator, 'type' | 'value'> {
  const serial = Math.floor(index / 10);
  const host = `${wordAt(1 + (serial % 5000))}${index}.example`;
  const groups = `2001:db8:${(0x1000 + (serial >> 15)).toString(16)}:${(0x1000 + (serial & 0x7fff)).toString(16)}`;
  const digest = (type: 'md5' | 'sha1' | 'sha256') => ({
    type,
    value: createHash(type).update(`bench ${index}`).digest('hex'),
  });
  switch (index % 10) {
    case 0:
      // 198.18.0.0/15 is reserved for benchmarks, and holds the addresses of a full-size corpus.
      return serial < 2 ** 17
        ? {
            type: 'ipv4',
            value: `198.${18 + (serial >> 16)}.${(serial >> 8) & 255}.${serial & 255}`,
          }
        : { type: 'ipv6', value: `${groups}::2` };
    case 1:
      return { type: 'url', value: `https://${host}/${wordAt(1 + (serial % 300))}/${serial}` };
    case 2:
      if (serial % 20 === 0) return { type: 'cidr', value: `${groups}::/64` };
      return serial % 2 === 0
        ? { type: 'ipv6', value: `${groups}::1` }
        : { type: 'email', value: `mail@${host}` };
    case 3:
      return digest('md5');
    case 4:
      return digest('sha1');
    case 5:
    case 6:
      return digest('sha256');
    default:
      return { type: 'domain', value: host };
  }
}

/** Each index gives a different indicator. One past the corpus's size is a miss. */
export function iocAt(index: number): Indicator {
  const { type, value } = valueAt(index);
  return { type, value, original: defang(value, type) };
}
