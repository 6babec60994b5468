import { vulnerableMatchesOf } from '../cves/configuration';
import type { ConfigurationNode, CpeMatch } from '../cves/configuration';
import { parseCpe, type Cpe } from '../cves/cpe';
import type { Cve } from '../cves/cve';
import type { AffectedProduct } from '../cves/cveSource';
import { productKeyOf } from './productKey';
import { editionOf, type Edition, type ReleaseRange } from './versionRange';

/** A group of matches by its number, negative when it must be absent, or several joined. */
export type Requirement =
  number | { readonly all: Requirement[] } | { readonly any: Requirement[] };

/** One CPE match, with what the tree around it means, so that it can be judged without the tree. */
export interface MatchClaim extends ReleaseRange {
  /** Its place in `cpeMatchesOf(configurations)`. */
  readonly at: number;
  readonly edition?: Edition;
  /** A platform, or something that a negation excludes. */
  readonly role?: 'platform' | 'excluded';
  /** What else must be there. */
  readonly needs?: Requirement;
  /** The group that it belongs to, when another match needs that. */
  readonly group?: number;
  /** For a platform: how many of its own vendor's products are vulnerable on it. */
  readonly ships?: number;
}

export type CnaClaim = Pick<AffectedProduct, 'defaultStatus' | 'versions'>;

/** All that one CVE says of one product. It is stored as JSON. */
export interface Claims {
  readonly nvd?: MatchClaim[];
  readonly cna?: CnaClaim[];
}

export interface ClaimedProduct {
  readonly vendor: string;
  readonly product: string;
  readonly claims: { nvd?: MatchClaim[]; cna?: CnaClaim[] };
}

type Part = CpeMatch | ConfigurationNode;
const partsOf = (node: ConfigurationNode): Part[] => [
  ...(node.matches ?? []),
  ...(node.children ?? []),
];
const stated = (value: string): string | undefined => (value === '*' ? undefined : value);

function rangeOf(match: CpeMatch, cpe: Cpe): ReleaseRange {
  const [min, max] = [match.minVersion?.toLowerCase(), match.maxVersion?.toLowerCase()];
  return {
    version: stated(cpe.version),
    update: stated(cpe.update),
    from: match.minInclusive ? min : undefined,
    after: match.minInclusive ? undefined : min,
    before: match.maxInclusive ? undefined : max,
    through: match.maxInclusive ? max : undefined,
  };
}

class ClaimCollector {
  readonly products = new Map<string, ClaimedProduct>();
  private readonly groups = new Map<Part, number>();
  private groupCount = 0;
  private at = 0;

  claimsFor(vendor: string, product: string): ClaimedProduct['claims'] | null {
    const key = productKeyOf(vendor, product);
    if (!key) return null;
    const known = this.products.get(key) ?? { vendor, product, claims: {} };
    this.products.set(key, known);
    return known.claims;
  }

  /** Negations are pushed down to the groups. */
  private requirementOf(part: Part, isNegated: boolean): Requirement {
    const isAbsent = isNegated !== ('negate' in part && part.negate === true);
    if ('uri' in part || (part.operator === 'OR' && !part.children?.length)) {
      const group = this.groups.get(part) ?? ++this.groupCount;
      this.groups.set(part, group);
      return isAbsent ? -group : group;
    }
    const parts = partsOf(part).map((one) => this.requirementOf(one, isAbsent));
    return (part.operator === 'AND') !== isAbsent ? { all: parts } : { any: parts };
  }

  walk(node: ConfigurationNode, wasNegated: boolean, needs: Requirement[], guests: string[]): void {
    const isNegated = wasNegated !== (node.negate ?? false);
    const parts = partsOf(node);
    const isJoint = parts.length > 1 && (node.operator === 'AND') !== isNegated;
    const required = isJoint ? parts.map((part) => this.requirementOf(part, isNegated)) : [];
    const hosted = isJoint ? [...new Set([...guests, ...vulnerableKeysOf(node)])] : guests;
    for (const [index, part] of parts.entries()) {
      const all = isJoint ? [...needs, ...required.filter((_, at) => at !== index)] : needs;
      if ('uri' in part) {
        const group = this.groups.get(part) ?? this.groups.get(node);
        this.add(part, isNegated, all, group, hosted);
      } else this.walk(part, isNegated, all, hosted);
    }
  }

  private add(
    match: CpeMatch,
    isNegated: boolean,
    all: Requirement[],
    group: number | undefined,
    guests: string[],
  ): void {
    const at = this.at++;
    const cpe = parseCpe(match.uri);
    const claims = cpe && this.claimsFor(cpe.vendor, cpe.product);
    if (!claims) return;
    const role = isNegated ? 'excluded' : match.vulnerable ? undefined : 'platform';
    const key = role === 'platform' ? productKeyOf(cpe.vendor, cpe.product) : null;
    const own = key ? guests.filter((one) => one !== key && isOfOneVendor(one, key)) : [];
    (claims.nvd ??= []).push({
      at,
      ...rangeOf(match, cpe),
      edition: editionOf(cpe),
      role,
      needs: role || all.length === 0 ? undefined : all.length === 1 ? all[0] : { all },
      group,
      ships: own.length || undefined,
    });
  }
}

export function isOfOneVendor(key: string, other: string): boolean {
  return other.startsWith(key.slice(0, key.indexOf(':') + 1));
}

function vulnerableKeysOf(node: ConfigurationNode): string[] {
  return vulnerableMatchesOf([node]).flatMap(({ uri }) => {
    const cpe = parseCpe(uri);
    return (cpe && productKeyOf(cpe.vendor, cpe.product)) ?? [];
  });
}

function namesOf(entry: AffectedProduct): { vendor: string; product: string }[] {
  const { vendor = '', product, packageName, cpes = [] } = entry;
  const inWords = [product, packageName].flatMap((name) => (name ? { vendor, product: name } : []));
  return [...cpes.flatMap((uri) => parseCpe(uri) ?? []), ...inWords];
}

export type ClaimingCve = Pick<Cve, 'configurations' | 'affected' | 'vendors' | 'isRejected'>;

/** By product key. Of a product's versions, NVD's word outranks the CNA's, and that an ADP's. */
export function claimsOf(cve: ClaimingCve): Map<string, ClaimedProduct> {
  const collector = new ClaimCollector();
  if (cve.isRejected) return collector.products;
  for (const node of cve.configurations) collector.walk(node, false, [], []);
  const statedByCna = new Set<Claims>();
  for (const entry of cve.affected.toSorted((a, b) => b.role.localeCompare(a.role))) {
    const named = namesOf(entry).map(({ vendor, product }) => collector.claimsFor(vendor, product));
    for (const claims of new Set(named)) {
      if (!claims || claims.nvd?.some(({ role }) => !role)) continue;
      if (entry.role === 'cna' && entry.versions) statedByCna.add(claims);
      else if (statedByCna.has(claims) && entry.role === 'adp') continue;
      (claims.cna ??= []).push({ defaultStatus: entry.defaultStatus, versions: entry.versions });
    }
  }
  if (cve.configurations.length > 0) return collector.products;
  // KEV's entry names a product, and no versions.
  for (const { vendor, products } of cve.vendors) {
    for (const { product } of products) {
      const claims = collector.claimsFor(vendor, product);
      if (claims) claims.cna ??= [{}];
    }
  }
  return collector.products;
}
