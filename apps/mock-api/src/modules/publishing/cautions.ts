import { hostOf, type FormIndicator, type IndicatorCaution } from '@farwatch/domain';
import ipaddr from 'ipaddr.js';
import type { Database } from '../../database/tables';
import { PUBLIC_RESOLVER } from '../../import/formats/documents/facts/indicators';
import { isReferenceHost } from '../../import/formats/documents/facts/referenceHosts';
import { warninglists } from '../iocs/rows';

const PRIVATE_RANGES = new Set([
  'private',
  'loopback',
  'linkLocal',
  'uniqueLocal',
  'carrierGradeNat',
  'unspecified',
  'broadcast',
  'multicast',
]);
const INTERNAL_NAME = /(?:^|\.)(?:localhost|localdomain|local|internal|lan|corp|home\.arpa)$/;

function isPrivate(ioc: FormIndicator): boolean {
  const { type, value } = hostOf(ioc) ?? ioc;
  if (type === 'domain' || type === 'email') return INTERNAL_NAME.test(value);
  const [address = ''] = value.split('/');
  const isAddress = ['ipv4', 'ipv6', 'cidr'].includes(type) && ipaddr.isValid(address);
  return isAddress && PRIVATE_RANGES.has(ipaddr.process(address).range());
}

/** A whole site or resolver. One page on a well-known site may well be hostile. */
function isWellKnown({ type, value }: FormIndicator): boolean {
  return type === 'domain' ? isReferenceHost(value) : PUBLIC_RESOLVER.test(value);
}

/** Those of the indicators that readers would be wrong to block. */
export async function cautionsAmong(
  db: Database,
  iocs: readonly FormIndicator[],
): Promise<IndicatorCaution[]> {
  const listsCovering = await warninglists(db);
  return iocs.flatMap(({ type, value }): IndicatorCaution[] => {
    const found = { type, value, warninglists: listsCovering({ type, value }) };
    if (isPrivate(found)) return [{ ...found, reason: 'private' }];
    if (found.warninglists.length > 0) return [{ ...found, reason: 'warninglist' }];
    return isWellKnown(found) ? [{ ...found, reason: 'wellKnown' }] : [];
  });
}
