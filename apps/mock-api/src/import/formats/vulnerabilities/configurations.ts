import type { ConfigurationNode, CpeMatch } from '@farwatch/domain';
import { z } from 'zod';
import { compact } from './fields';

const text = z.string().nullish();

const match = z
  .object({
    vulnerable: z.boolean(),
    criteria: text,
    cpe23Uri: text,
    versionStartIncluding: text,
    versionStartExcluding: text,
    versionEndIncluding: text,
    versionEndExcluding: text,
  })
  .refine((raw) => raw.criteria ?? raw.cpe23Uri, 'it has no CPE name');

/** NVD 2.0 spells these `nodes`, `cpeMatch` and `criteria`; 1.1 `children`, `cpe_match` and `cpe23Uri`. */
export const rawNode = z.object({
  operator: z.enum(['AND', 'OR']).nullish(),
  negate: z.boolean().nullish(),
  cpeMatch: z.array(match).nullish(),
  cpe_match: z.array(match).nullish(),
  get nodes() {
    return z.array(rawNode).nullish();
  },
  get children() {
    return z.array(rawNode).nullish();
  },
});

function toMatch(raw: z.infer<typeof match>): CpeMatch {
  const minVersion = raw.versionStartIncluding || raw.versionStartExcluding;
  const maxVersion = raw.versionEndIncluding || raw.versionEndExcluding;
  return {
    uri: raw.criteria ?? raw.cpe23Uri ?? '',
    vulnerable: raw.vulnerable,
    ...(minVersion && { minVersion, minInclusive: Boolean(raw.versionStartIncluding) }),
    ...(maxVersion && { maxVersion, maxInclusive: Boolean(raw.versionEndIncluding) }),
  };
}

/** Both versions give the same tree: 2.0's wrapper around a lone node is dropped. */
export function toConfigurations(nodes: readonly z.infer<typeof rawNode>[]): ConfigurationNode[] {
  return nodes.flatMap((node) => {
    const matches = (node.cpeMatch ?? node.cpe_match ?? []).map(toMatch);
    const children = toConfigurations(node.nodes ?? node.children ?? []);
    const isEmpty = matches.length + children.length === 0;
    const isWrapper = matches.length === 0 && children.length === 1 && !node.negate;
    if (isEmpty || isWrapper) return children;
    return compact({
      operator: node.operator ?? 'OR',
      negate: node.negate ?? false,
      matches,
      children,
    });
  });
}
