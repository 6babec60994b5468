export interface CpeMatch {
  /** A CPE 2.3 name. */
  readonly uri: string;
  /** False for a platform that the vulnerable product runs on. */
  readonly vulnerable: boolean;
  readonly minVersion?: string;
  readonly minInclusive?: boolean;
  readonly maxVersion?: string;
  readonly maxInclusive?: boolean;
}

/** The operator joins the matches and the children alike. */
export interface ConfigurationNode {
  readonly operator: 'AND' | 'OR';
  readonly negate?: boolean;
  readonly matches?: readonly CpeMatch[];
  readonly children?: readonly ConfigurationNode[];
}

/** Every match at any depth. */
export function cpeMatchesOf(nodes: readonly ConfigurationNode[]): CpeMatch[] {
  return nodes.flatMap((node) => [...(node.matches ?? []), ...cpeMatchesOf(node.children ?? [])]);
}

/** Leaves out platforms, and whatever a negation excludes. */
export function vulnerableMatchesOf(
  nodes: readonly ConfigurationNode[],
  isNegated = false,
): CpeMatch[] {
  return nodes.flatMap((node) => {
    const excludes = isNegated !== (node.negate ?? false);
    const own = excludes ? [] : (node.matches ?? []).filter((match) => match.vulnerable);
    return node.children ? own.concat(vulnerableMatchesOf(node.children, excludes)) : own;
  });
}
