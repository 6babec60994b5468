import { canonicalAddress, coveringRanges, prefixLengthsOf } from './addresses';
import { canonicalDomain, parentDomains } from './domains';
import type { Indicator, IocType } from './indicator';
import { iocTypeFromName } from './typeNames';
import { hostOf } from './urls';

/** A list of values that are known to be harmless, or too common to tell anything. */
export interface Warninglist {
  readonly name: string;
  readonly matching: 'string' | 'substring' | 'hostname' | 'cidr' | 'regex';
  /** MISP attribute types that the list is meant for. Empty means any. */
  readonly attributeTypes: readonly string[];
  readonly entries: readonly string[];
}

type Typed = Pick<Indicator, 'type' | 'value'>;

/** What the lists ask of one indicator, worked out once for all of them. */
interface Subject extends Typed {
  /** A domain or a URL's host, then its parents. */
  readonly names: readonly string[];
  readonly ranges: readonly string[];
}

const family = (type: IocType | null): IocType | null =>
  type === 'ipv6' || type === 'cidr' ? 'ipv4' : type;

/** Reads PHP's `/pattern/flags`. Null for a pattern that JavaScript cannot run. */
export function warninglistPattern(entry: string): RegExp | null {
  const [, pattern = entry, flags = ''] = /^\/(.*)\/([a-z]*)$/s.exec(entry) ?? [];
  try {
    return new RegExp(pattern, flags.replace(/[^ims]/g, ''));
  } catch {
    return null;
  }
}

function compileEntries({ matching, entries }: Warninglist): (subject: Subject) => boolean {
  if (matching === 'regex') {
    const patterns = entries.map(warninglistPattern);
    return ({ value }) => patterns.some((pattern) => pattern?.test(value));
  }
  const folded = entries.map((entry) => entry.trim().toLowerCase()).filter(Boolean);
  if (matching === 'cidr') {
    const blocks = new Set(folded.map((entry) => canonicalAddress(entry)?.value));
    return ({ ranges }) => ranges.some((range) => blocks.has(range));
  }
  const exact = new Set<string>();
  const withSubdomains = new Set<string>();
  const fragments: string[] = [];
  for (const entry of folded) {
    const domain = canonicalDomain(entry.replace(/^\./, ''));
    // A domain is never matched as a fragment, or `vendor.example.evil.test` would pass for it.
    if (domain && (matching !== 'string' || entry.startsWith('.'))) withSubdomains.add(domain);
    else if (matching === 'substring') fragments.push(entry);
    else exact.add(domain ?? entry);
  }
  return ({ value, names }) => {
    const lower = value.toLowerCase();
    return (
      exact.has(lower) ||
      names.some((name) => withSubdomains.has(name)) ||
      fragments.some((fragment) => lower.includes(fragment))
    );
  };
}

/** Gives a function that names the lists covering an indicator. */
export function compileWarninglists(lists: readonly Warninglist[]): (indicator: Typed) => string[] {
  const compiled = lists.map((list) => ({
    name: list.name,
    isForAnyType: list.attributeTypes.length === 0,
    types: new Set(
      list.attributeTypes.flatMap((type) => type.split('|').map(iocTypeFromName).map(family)),
    ),
    covers: compileEntries(list),
  }));
  const lengths = prefixLengthsOf(
    lists
      .flatMap(({ matching, entries }) => (matching === 'cidr' ? entries : []))
      .map((entry) => canonicalAddress(entry.trim())?.value ?? ''),
  );
  return ({ type, value }) => {
    const host = hostOf({ type, value }) ?? { type, value };
    const subject: Subject = {
      type,
      value,
      names: host.type === 'domain' ? [host.value, ...parentDomains(host.value)] : [],
      ranges: [value, ...coveringRanges({ type, value }, lengths)],
    };
    return compiled
      .filter((list) => (list.isForAnyType || list.types.has(family(type))) && list.covers(subject))
      .map((list) => list.name);
  };
}
