export interface CveReference {
  readonly url: string;
  readonly source?: string;
  /** In NVD's words, such as `Vendor Advisory`. */
  readonly tags?: readonly string[];
}

/** One reference for each URL, with the first source that lists it and everyone's tags. */
export function mergeReferences(references: readonly CveReference[]): CveReference[] {
  const byUrl = new Map<string, CveReference>();
  for (const { url, source, tags = [] } of references) {
    const known = byUrl.get(url);
    const allTags = known?.tags ? [...new Set([...known.tags, ...tags])] : tags;
    const firstSource = known?.source ?? source;
    byUrl.set(url, {
      url,
      ...(firstSource && { source: firstSource }),
      ...(allTags.length > 0 && { tags: allTags }),
    });
  }
  return [...byUrl.values()];
}

export const REFERENCE_GROUPS = ['advisories', 'solutions', 'tools'] as const;

/** A reference is in one group only. One that is neither a fix nor a tool is an advisory. */
export function referenceGroupOf({ tags = [] }: CveReference): (typeof REFERENCE_GROUPS)[number] {
  const hasAny = (...wanted: string[]): boolean => wanted.some((tag) => tags.includes(tag));
  if (hasAny('Patch', 'Mitigation', 'Release Notes')) return 'solutions';
  return hasAny('Exploit', 'Tool Signature') ? 'tools' : 'advisories';
}
