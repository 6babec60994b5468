import type { AffectedProduct, ConfigurationNode, VersionStatus } from '@farwatch/domain';
import type { CveConfigurationFieldsFragment as Fields } from '../generated/client/graphql';

export function toConfigurations(fields: Omit<Fields, 'affected'>): ConfigurationNode[] {
  const { configurationContent: nodes, configurationRelationship: links } = fields;
  const byId = new Map(nodes.map((node) => [node.configId, node]));
  const childrenOf = new Map(links.map(({ parentId, childIds }) => [parentId, childIds]));
  const nested = new Set(links.flatMap(({ childIds }) => childIds));
  const toNode = (node: (typeof nodes)[number]): ConfigurationNode => ({
    operator: node.operator === 'AND' ? 'AND' : 'OR',
    negate: node.negate,
    matches: node.cpeMatch.map((match) => ({
      ...match,
      minVersion: match.minVersion ?? undefined,
      maxVersion: match.maxVersion ?? undefined,
    })),
    children: childrenOf
      .get(node.configId)
      ?.flatMap((id) => byId.get(id) ?? [])
      .map(toNode),
  });
  return nodes.filter(({ configId }) => !nested.has(configId)).map(toNode);
}

const toStatus = (word: string): VersionStatus =>
  word === 'affected' || word === 'unaffected' ? word : 'unknown';

export function toAffected(entry: Fields['affected'][number]): AffectedProduct {
  return {
    ...entry,
    role: entry.role === 'adp' ? 'adp' : 'cna',
    vendor: entry.vendor ?? undefined,
    product: entry.product ?? undefined,
    packageName: entry.packageName ?? undefined,
    defaultStatus: entry.defaultStatus ? toStatus(entry.defaultStatus) : undefined,
    versions: entry.versions.map((one) => ({
      version: one.version,
      status: toStatus(one.status),
      lessThan: one.lessThan ?? undefined,
      lessThanOrEqual: one.lessThanOrEqual ?? undefined,
      versionType: one.versionType ?? undefined,
      changes: one.changes.map(({ at, status }) => ({ at, status: toStatus(status) })),
    })),
  };
}
