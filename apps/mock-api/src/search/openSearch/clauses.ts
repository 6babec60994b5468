import { fold, isSingleCompound, type TextQuery } from '@farwatch/domain';
import { OVERFLOWING_FIELD, type Collection, type Condition } from '../engine';
import { LAYOUTS } from '../layouts';
import { linkToken, VALUE_END } from '../sqlite/fullTextTokens';
import { keyField, numberField, textField } from './mapping';
import { bounded, patternExpressions, prefixOf } from './tokens';

/** Compiling a pattern is outside the time limit, so Lucene gives up on one that needs more. */
const MOST_STATES = 10_000;

/** OpenSearch's query, with its boolean structure still open to rearranging. */
export type Clause =
  | { readonly kind: 'all' | 'any' | 'none'; readonly children: readonly Clause[] }
  | { readonly kind: 'term'; readonly field: string; readonly values: readonly (string | number)[] }
  | { readonly kind: 'leaf'; readonly query: object };

const leaf = (query: object): Clause => ({ kind: 'leaf', query });
export const term = (field: string, values: readonly (string | number)[]): Clause => ({
  kind: 'term',
  field,
  values,
});

function joined(kind: 'all' | 'any', children: readonly Clause[]): Clause {
  const [only, ...others] = children;
  return only && others.length === 0 ? only : { kind, children };
}

export function all(children: readonly Clause[]): Clause {
  return joined(
    'all',
    children.flatMap((one) => (one.kind === 'all' ? one.children : one)),
  );
}

/** The terms of one field become one clause, so a list of hashes costs no more than one hash. */
export function any(children: readonly Clause[]): Clause {
  const terms = new Map<string, (readonly (string | number)[])[]>();
  const others: Clause[] = [];
  for (const child of children.flatMap((one) => (one.kind === 'any' ? one.children : one))) {
    if (child.kind !== 'term') others.push(child);
    else terms.set(child.field, [...(terms.get(child.field) ?? []), child.values]);
  }
  return joined('any', [
    ...[...terms].map(([field, lists]) => term(field, lists.flat())),
    ...others,
  ]);
}

export function queryOf(clause: Clause): object {
  if (clause.kind === 'leaf') return clause.query;
  if (clause.kind === 'term') {
    const { field, values } = clause;
    return values.length === 1 ? { term: { [field]: values[0] } } : { terms: { [field]: values } };
  }
  const children = clause.children.map(queryOf);
  if (children.length === 0) return clause.kind === 'any' ? { match_none: {} } : { match_all: {} };
  const occurrence = { all: 'filter', any: 'should', none: 'must_not' }[clause.kind];
  return { bool: { [occurrence]: children } };
}

function inARow(field: string, tokens: readonly string[]): Clause {
  const kept = tokens.map(bounded);
  return kept.length === 1
    ? term(field, kept)
    : leaf({ match_phrase: { [field]: kept.join(' ') } });
}

function inField(field: string, query: TextQuery): Clause {
  if (query.kind === 'any') return term(field, [VALUE_END]);
  if (query.kind === 'pattern') {
    const prefix = prefixOf(query.pattern);
    if (prefix) return leaf({ prefix: { [field]: prefix } });
    return any(
      patternExpressions(query.pattern).map((value) =>
        leaf({ regexp: { [field]: { value, max_determinized_states: MOST_STATES } } }),
      ),
    );
  }
  if (query.words.length === 0) return any([]);
  const phrases = query.compounds.map(({ links }) => inARow(field, links.map(linkToken)));
  return all(isSingleCompound(query) ? phrases : [...phrases, inARow(field, query.words)]);
}

function textClause(collection: Collection, field: string, query: TextQuery): Clause {
  const { text } = LAYOUTS[collection];
  if (query.kind === 'any' && !(field in text))
    return leaf({ range: { [keyField(collection, field)]: { gt: '' } } });
  const clause = inField(textField(collection, field), query);
  if (field !== OVERFLOWING_FIELD) return clause;
  return any([clause, leaf({ has_child: { type: 'part', query: queryOf(clause) } })]);
}

function intervalClause(field: string, min: number, max: number): Clause {
  const gte = Math.max(min, -Number.MAX_VALUE);
  const lte = Math.min(max, Number.MAX_VALUE);
  return gte <= lte ? leaf({ range: { [field]: { gte, lte } } }) : any([]);
}

export function clauseOf(collection: Collection, condition: Condition): Clause {
  const of = (child: Condition): Clause => clauseOf(collection, child);
  switch (condition.kind) {
    case 'and':
      return all(condition.children.map(of));
    case 'or':
      return any(condition.children.map(of));
    case 'not':
      return { kind: 'none', children: [of(condition.child)] };
    case 'interval':
      return intervalClause(numberField(collection, condition.field), condition.min, condition.max);
    case 'oneOf':
      return term(
        keyField(collection, condition.field),
        condition.values.map((value) => bounded(fold(value))),
      );
    case 'ids':
      return term('id', condition.ids);
    case 'text':
      return any(condition.fields.map((field) => textClause(collection, field, condition.query)));
  }
}
