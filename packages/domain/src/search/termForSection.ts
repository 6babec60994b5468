import { findField, parseQuery, printQuery, type QueryNode, type SearchSection } from '../query';

/** A part that holds for every record is `true`, and one that holds for none `false`. */
function prune(node: QueryNode, section: SearchSection): QueryNode | boolean {
  switch (node.kind) {
    case 'all':
      return true;
    case 'not': {
      const child = prune(node.child, section);
      return typeof child === 'boolean' ? !child : { ...node, child };
    }
    case 'and':
    case 'or': {
      const decisive = node.kind === 'or';
      const parts = node.children.map((child) => prune(child, section));
      if (parts.includes(decisive)) return decisive;
      const children = parts.filter((part) => typeof part !== 'boolean');
      return children.length > 1 ? { ...node, children } : (children[0] ?? !decisive);
    }
    default:
      return node.field === null || findField(section, node.field) ? node : false;
  }
}

/** A search in scope All, less the fields that one section lacks and its own list would refuse. */
export function termForSection(term: string, section: SearchSection): string {
  const parsed = parseQuery(term, 'all');
  if (!parsed.ok || parseQuery(term, section).ok) return term;
  const pruned = prune(parsed.tree, section);
  if (typeof pruned === 'boolean') return pruned ? '*' : term;
  return printQuery(pruned);
}
