import { parentDomains } from './domains';
import { parseIndicator } from './parseIndicator';
import { hostOf } from './urls';

/**
 * Whether a link in threat data may be offered to a reader: a plain web address on a named host,
 * where neither that host nor a domain above it is hostile.
 */
export function isSafeToFollow(address: string, hostileHosts?: ReadonlySet<string>): boolean {
  if (!/^https?:\/\/[^\s/?#@\\%[\]]+(?:[/?#]|$)/i.test(address)) return false;
  const url = parseIndicator(address);
  const host = url && hostOf(url);
  if (host?.type !== 'domain') return false;
  return ![host.value, ...parentDomains(host.value)].some((name) => hostileHosts?.has(name));
}
