import type { Cve as WireCve } from '@farwatch/api-client/contract';
import {
  cpeMatchesOf,
  parseCpe,
  vendorsByRelevance,
  type ConfigurationNode,
  type CpeMatch,
  type Cve,
} from '@farwatch/domain';

type Content = WireCve['configurationContent'][number];

const TYPES = new Map([
  ['a', 'APPLICATION'],
  ['o', 'OPERATING_SYSTEM'],
  ['h', 'HARDWARE'],
] as const);

export function wireVendors({ vendors }: Cve): WireCve['vendors'] {
  return vendors.map((one) => ({
    ...one,
    vendorId: one.vendor,
    products: one.products.map((product) => ({
      ...product,
      productId: `${one.vendor}:${product.product}`,
    })),
  }));
}

export function affectedProductsOf(cve: Cve): WireCve['affectedProducts'] {
  const names = [
    ...cve.affected.flatMap(({ cpes = [] }) => cpes),
    ...cpeMatchesOf(cve.configurations).map(({ uri }) => uri),
  ];
  const parts = new Map(
    names
      .flatMap((name) => parseCpe(name) ?? [])
      .map((cpe) => [`${cpe.vendor}:${cpe.product}`, cpe.part]),
  );
  const typeOf = (key: string) => [...TYPES].find(([part]) => part === parts.get(key))?.[1] ?? null;
  return vendorsByRelevance(cve).flatMap(({ products, ...vendor }) =>
    products.map((one) => ({ ...vendor, ...one, type: typeOf(`${vendor.vendor}:${one.product}`) })),
  );
}

function wireMatch(match: CpeMatch): Content['cpeMatch'][number] {
  const cpe = parseCpe(match.uri);
  return {
    uri: match.uri,
    vulnerable: match.vulnerable,
    vendor: cpe?.vendor ?? null,
    product: cpe?.product ?? null,
    minVersion: match.minVersion ?? null,
    maxVersion: match.maxVersion ?? null,
    minInclusive: match.minInclusive ?? false,
    maxInclusive: match.maxInclusive ?? false,
  };
}

/** The tree as a list of its nodes, parents first, and the links between them. */
export function flatConfigurations(
  roots: readonly ConfigurationNode[],
): Pick<WireCve, 'configurationContent' | 'configurationRelationship'> {
  const configurationContent: Content[] = [];
  const configurationRelationship: WireCve['configurationRelationship'][number][] = [];
  const add = (node: ConfigurationNode, configId: string): string => {
    const { operator, negate = false, matches = [], children = [] } = node;
    configurationContent.push({ configId, operator, negate, cpeMatch: matches.map(wireMatch) });
    const childIds = children.map((child, index) => add(child, `${configId}.${index + 1}`));
    if (childIds.length > 0) configurationRelationship.push({ parentId: configId, childIds });
    return configId;
  };
  roots.forEach((root, index) => add(root, String(index + 1)));
  return { configurationContent, configurationRelationship };
}

export function wireAffected({ affected }: Cve): WireCve['affected'] {
  return affected.map((entry) => ({
    source: entry.source,
    role: entry.role,
    vendor: entry.vendor ?? null,
    product: entry.product ?? null,
    packageName: entry.packageName ?? null,
    cpes: entry.cpes ?? [],
    platforms: entry.platforms ?? [],
    defaultStatus: entry.defaultStatus ?? null,
    versions: (entry.versions ?? []).map((one) => ({
      version: one.version,
      status: one.status,
      lessThan: one.lessThan ?? null,
      lessThanOrEqual: one.lessThanOrEqual ?? null,
      versionType: one.versionType ?? null,
      changes: one.changes ?? [],
    })),
  }));
}
