import type { Span } from '../text';

export interface TermNode {
  readonly kind: 'term';
  /** In lower case. Null searches the scope's default fields. */
  readonly field: string | null;
  readonly value: string;
  /** In quotes, `*` and `?` are ordinary characters. */
  readonly isQuoted: boolean;
  readonly span: Span;
}

export interface Bound {
  readonly value: string;
  readonly isInclusive: boolean;
}

/** A comparison is a range with one open end. */
export interface RangeNode {
  readonly kind: 'range';
  readonly field: string;
  readonly from: Bound | null;
  readonly to: Bound | null;
  readonly span: Span;
}

export type QueryLeaf = TermNode | RangeNode;

export type QueryNode =
  | QueryLeaf
  | { readonly kind: 'all'; readonly span: Span }
  | { readonly kind: 'not'; readonly child: QueryNode; readonly span: Span }
  | { readonly kind: 'and' | 'or'; readonly children: readonly QueryNode[]; readonly span: Span };

/** With `sought`, leaves that the query excludes are left out. */
export function leavesOf(node: QueryNode, which: 'all' | 'sought' = 'all'): QueryLeaf[] {
  const collect = (current: QueryNode, isExcluded: boolean): QueryLeaf[] => {
    switch (current.kind) {
      case 'all':
        return [];
      case 'not':
        return collect(current.child, !isExcluded);
      case 'and':
      case 'or':
        return current.children.flatMap((child) => collect(child, isExcluded));
      default:
        return isExcluded && which === 'sought' ? [] : [current];
    }
  };
  return collect(node, false);
}
