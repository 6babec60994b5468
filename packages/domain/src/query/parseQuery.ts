import { fieldsOf, type QueryScope, type SearchField } from './fields';
import { parseSyntax } from './parser';
import { ProblemFound, type QueryProblem, type QueryProblemCode } from './problem';
import { leavesOf, type QueryLeaf, type QueryNode } from './tree';
import { booleanOf, intervalOf } from './values';

export type ParsedQuery =
  | { readonly ok: true; readonly tree: QueryNode }
  | { readonly ok: false; readonly problem: QueryProblem };

function valueProblem(leaf: QueryLeaf, field: SearchField): QueryProblemCode | null {
  if (field.kind === 'text' || field.kind === 'boolean') {
    if (leaf.kind === 'range') return 'rangeOnText';
    return field.kind === 'boolean' && booleanOf(leaf.value) === null ? 'badBoolean' : null;
  }
  const interval = intervalOf(leaf, field);
  if (!interval) return field.kind === 'number' ? 'badNumber' : 'badDate';
  return interval.min > interval.max ? 'reversedRange' : null;
}

function fieldProblem(tree: QueryNode, fields: readonly SearchField[]): QueryProblem | null {
  for (const leaf of leavesOf(tree)) {
    if (leaf.field === null) continue;
    const place = { span: leaf.span, field: leaf.field };
    const field = fields.find(({ name }) => name === leaf.field);
    if (!field)
      return { code: 'unknownField', ...place, validFields: fields.map(({ name }) => name) };
    const code = valueProblem(leaf, field);
    if (code) return { code, ...place };
  }
  return null;
}

/** Reads a search. An empty one and `*` mean everything. */
export function parseQuery(text: string, scope: QueryScope): ParsedQuery {
  try {
    const tree = parseSyntax(text);
    const problem = fieldProblem(tree, fieldsOf(scope));
    return problem ? { ok: false, problem } : { ok: true, tree };
  } catch (error) {
    if (error instanceof ProblemFound) return { ok: false, problem: error.problem };
    throw error;
  }
}
