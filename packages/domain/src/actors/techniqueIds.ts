// Enterprise and mobile ids start with T1, those for industrial systems with T08.
const TECHNIQUE_ID = /(?<![A-Za-z\d])T(1\d{3}|08\d{2})(?:[./](0\d{2}))?(?![a-z\d])/g;

/** Distinct ATT&CK technique ids, sorted. A link's `T1059/001` is `T1059.001`. */
export function findTechniqueIds(text: string): string[] {
  const ids = new Set<string>();
  for (const [, technique, sub] of text.matchAll(TECHNIQUE_ID)) {
    ids.add(sub ? `T${technique}.${sub}` : `T${technique}`);
  }
  return [...ids].sort();
}
