import type { LookupAddress } from 'node:dns';
import { isIP, type LookupFunction } from 'node:net';
import ipaddr from 'ipaddr.js';
import { say, untranslated } from '../../../i18n/message';
import { Refusal } from '../../../refusal';

export type Range = ReturnType<typeof ipaddr.parseCIDR>;
export type Resolve = (host: string) => Promise<LookupAddress[]>;

const GLOBAL_IPV6 = ipaddr.parseCIDR('2000::/3');
/** Azure's host services answer on an address that looks public. */
const CLOUD_HOST = ipaddr.parseCIDR('168.63.129.16/32');

export function parseRanges(list: string): Range[] {
  return (list.match(/[^\s,]+/g) ?? []).map((entry) => {
    const [address = '', bits = isIP(address) === 4 ? '32' : '128'] = entry.split('/');
    const range = `${address}/${bits}`;
    if (isIP(address) && ipaddr.isValidCIDR(range)) return ipaddr.parseCIDR(range);
    throw new Refusal(
      'BAD_USER_INPUT',
      untranslated(
        `FARWATCH_SOURCES_ALLOW_PRIVATE takes IP addresses and ranges such as 10.1.0.0/16, not "${entry}".`,
      ),
    );
  });
}

/** True for a public IP address, and for one in the operator's ranges. */
export function isPermitted(text: string, allowed: readonly Range[]): boolean {
  if (!isIP(text) || !ipaddr.isValid(text)) return false;
  const address = ipaddr.process(text);
  const isIn = (range: Range): boolean =>
    range[0].kind() === address.kind() && address.match(range);
  if (allowed.some(isIn)) return true;
  if (address.range() !== 'unicast') return false;
  return address.kind() === 'ipv4' ? !isIn(CLOUD_HOST) : isIn(GLOBAL_IPV6);
}

function refusalOf(host: string): Refusal {
  return new Refusal('BAD_USER_INPUT', say('sources:privateAddress', { host }));
}

/** A socket looks nothing up for an address written as numbers, so that is checked beforehand. */
export function checkLiteralHost({ hostname }: URL, allowed: readonly Range[]): void {
  const host = hostname.replace(/^\[|\]$/g, '');
  if (isIP(host) && !isPermitted(host, allowed)) throw refusalOf(host);
}

/** The socket connects to the very answer that was checked, so a second answer cannot differ. */
export function guardedLookup(resolve: Resolve, allowed: readonly Range[]): LookupFunction {
  return (host, options, done) => {
    resolve(host).then(
      (found) => {
        const [first] = found;
        if (!first || !found.every(({ address }) => isPermitted(address, allowed)))
          done(refusalOf(host), []);
        else if (options.all) done(null, found);
        else done(null, first.address, first.family);
      },
      (error: NodeJS.ErrnoException) => done(error, []),
    );
  };
}
