import { leavesOf, readFederatedTerm } from '../query';
import { hasWildcard } from '../text/textQuery';

/**
 * A term of scope IOCs as a list with a value on each line. Null when it is more than a list: it
 * has a wildcard or a NOT, or cannot be read.
 */
export function iocListOf(term: string): string | null {
  const read = readFederatedTerm(term, 'iocs');
  if (!read.ok) return null;
  if (!read.tree) return read.iocWords.join('\n');
  const leaves = leavesOf(read.tree);
  const values = leavesOf(read.tree, 'sought').flatMap((leaf) =>
    leaf.kind === 'term' && (leaf.isQuoted || !hasWildcard(leaf.value)) ? leaf.value : [],
  );
  return values.length > 0 && values.length === leaves.length ? values.join('\n') : null;
}
