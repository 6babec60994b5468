import { parseIndicator } from '../iocs';

/** Without `%` and `!`, which some mail servers read as a route to another domain. */
const LOCAL_PART = /^[\p{L}\p{N}#$&'*+/=?^_~-]+(\.[\p{L}\p{N}#$&'*+/=?^_~-]+)*$/u;

/** In lower case and punycode. Null for text that is no domain. A leading `@` is allowed. */
export function readMailDomain(text: string): string | null {
  const parsed = parseIndicator(text.trim().replace(/^@/, ''), 'domain');
  return parsed?.type === 'domain' ? parsed.value : null;
}

/** Null for text that is no e-mail address. */
export function domainOfMailbox(address: string): string | null {
  const [local = '', domain = '', ...more] = address.split('@');
  const isWellFormed =
    more.length === 0 &&
    address.length <= 254 &&
    LOCAL_PART.test(local) &&
    /^[\p{L}\p{M}\p{N}.-]+(?<!\.)$/u.test(domain);
  return isWellFormed ? readMailDomain(domain) : null;
}
