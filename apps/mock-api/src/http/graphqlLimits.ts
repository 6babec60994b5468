import {
  GraphQLError,
  Kind,
  parse,
  type DocumentNode,
  type SelectionSetNode,
  type Source,
  type ValidationContext,
  type ValidationRule,
} from 'graphql';
import type { Plugin } from 'graphql-yoga';

/** The depth leaves room for the usual introspection query. */
const MOST = { operations: 30, fields: 1000, aliases: 60, depth: 16 };
const MOST_TOKENS = 10_000;

type Cost = typeof MOST;
const FREE: Cost = { operations: 0, fields: 0, aliases: 0, depth: 0 };

/** A fragment counts wherever it is spread, but is measured once. */
function measurer(validation: ValidationContext): (selections?: SelectionSetNode) => Cost {
  const measured = new Map<SelectionSetNode, Cost>();
  return function costOf(set): Cost {
    if (!set) return FREE;
    const known = measured.get(set);
    if (known) return known;
    // Another rule reports a fragment that spreads itself.
    measured.set(set, FREE);
    const cost = { ...FREE };
    for (const node of set.selections) {
      const isSpread = node.kind === Kind.FRAGMENT_SPREAD;
      const inner = costOf(
        (isSpread ? validation.getFragment(node.name.value) : node)?.selectionSet,
      );
      const isField = node.kind === Kind.FIELD;
      cost.operations += isField ? 1 : inner.operations;
      cost.fields += inner.fields + Number(isField);
      cost.aliases += inner.aliases + Number(isField && node.alias !== undefined);
      cost.depth = Math.max(cost.depth, inner.depth + Number(isField));
    }
    measured.set(set, cost);
    return cost;
  };
}

const NOUNS = { operations: 'operations', fields: 'fields', aliases: 'aliases', depth: 'levels' };

function tooCostly(limit: keyof Cost): GraphQLError {
  const message = `A request may have at most ${MOST[limit]} ${NOUNS[limit]}.`;
  return new GraphQLError(message, { extensions: { code: 'TOO_COSTLY' } });
}

const limitCost: ValidationRule = (validation) => ({
  OperationDefinition({ selectionSet }) {
    const cost = measurer(validation)(selectionSet);
    const over = (Object.keys(MOST) as (keyof Cost)[]).find((name) => cost[name] > MOST[name]);
    if (over) validation.reportError(tooCostly(over));
  },
});

function parseWithinLimits(source: Source | string): DocumentNode {
  try {
    return parse(source, { maxTokens: MOST_TOKENS });
  } catch (error) {
    // The parser recurses, so nesting can use up the stack before the tokens.
    throw error instanceof RangeError ? tooCostly('depth') : error;
  }
}

export const graphqlLimits: Plugin = {
  onParse: ({ setParseFn }) => setParseFn(parseWithinLimits),
  onValidate: ({ addValidationRule }) => addValidationRule(limitCost),
};
