import { quote } from './lexer';
import type { Bound, QueryNode, RangeNode, TermNode } from './tree';

/** A value as a query must spell it to mean that very text. */
export function printValue(value: string): string {
  const isPlain = /^[\p{L}\p{N}][\p{L}\p{N}._@+-]*$/u.test(value) && !/^(AND|OR|NOT)$/.test(value);
  return isPlain ? value : quote(value);
}

function printBound(bound: Bound | null): string {
  if (!bound) return '*';
  return /^[\w.,:-]+$/.test(bound.value) ? bound.value : `"${bound.value}"`;
}

function printRange({ from, to }: RangeNode): string {
  if (from && !to) return `>${from.isInclusive ? '=' : ''}${printBound(from)}`;
  if (to && !from) return `<${to.isInclusive ? '=' : ''}${printBound(to)}`;
  const opening = from?.isInclusive === false ? '{' : '[';
  const closing = to?.isInclusive === false ? '}' : ']';
  return `${opening}${printBound(from)} TO ${printBound(to)}${closing}`;
}

function printTerm({ field, value, isQuoted }: TermNode): string {
  const written = isQuoted ? quote(value) : value;
  if (!field) return written;
  // An open bracket would read as a broken range. The one that closes it is no term.
  return `${field}:${written}${/^[[{][^\]}]*$/.test(written) ? ' ]' : ''}`;
}

function printChild(child: QueryNode, parent: 'and' | 'or' | 'not'): string {
  const needsBrackets =
    child.kind === 'or' || child.kind === parent || (child.kind === 'and' && parent === 'not');
  return needsBrackets ? `(${printQuery(child)})` : printQuery(child);
}

/** Text that parses back to the same tree. */
export function printQuery(node: QueryNode): string {
  switch (node.kind) {
    case 'all':
      return '*';
    case 'term':
      return printTerm(node);
    case 'range':
      return `${node.field}:${printRange(node)}`;
    case 'not':
      return `NOT ${printChild(node.child, 'not')}`;
    default:
      return node.children
        .map((child) => printChild(child, node.kind))
        .join(node.kind === 'and' ? ' AND ' : ' OR ');
  }
}
