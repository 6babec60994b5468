import { typeDefs } from '@farwatch/api-client/contract';
import { buildSchema, GraphQLError, type GraphQLSchema, type ValidationRule } from 'graphql';
import { createYoga, type Plugin } from 'graphql-yoga';
import { Refusal } from '../refusal';
import type { Context } from './context';
import type { Operations } from './operations';
import { signedIn, type Policy } from './policy';
import { route, type Route } from './route';

const PATH = '/api/graphql';
/** No type leads back to itself, so a request's cost lies in how many operations it names. */
const MOST_OPERATIONS = 30;

type AnyOperation = readonly [Policy, (args: unknown, context: Context) => unknown];

/** Throws unless every query and mutation of the contract has a policy and a resolver. */
export function executableSchema(operations: Operations): GraphQLSchema {
  const schema = buildSchema(typeDefs);
  const roots = [schema.getQueryType(), schema.getMutationType()];
  for (const field of roots.flatMap((root) => Object.values(root?.getFields() ?? {}))) {
    const operation = (operations as Partial<Record<string, AnyOperation>>)[field.name];
    if (!operation) throw new Error(`The operation "${field.name}" declares no policy.`);
    const [policy, resolve] = operation;
    field.resolve = async (_parent, args: object, { context }: { context: Context }) => {
      try {
        policy(context.viewer);
        // A client that sends null for an optional argument means its default.
        const defaults = field.args.map(({ name, defaultValue }) => [name, defaultValue]);
        const given = Object.entries(args).filter(([, value]) => value !== null);
        return await resolve(Object.fromEntries([...defaults, ...given]), context);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        throw new GraphQLError(error.message, {
          extensions: { code: error.code, ...error.details },
        });
      }
    };
  }
  return schema;
}

const limitOperations: ValidationRule = (validation) => {
  const schema = validation.getSchema();
  let count = 0;
  return {
    Field() {
      const parent = validation.getParentType();
      const isOperation = parent === schema.getQueryType() || parent === schema.getMutationType();
      if (!isOperation || ++count !== MOST_OPERATIONS + 1) return;
      const message = `A request may name at most ${MOST_OPERATIONS} operations.`;
      validation.reportError(new GraphQLError(message, { extensions: { code: 'TOO_COSTLY' } }));
    },
  };
};

export function graphqlRoute(operations: Operations): Route {
  const limits: Plugin = {
    onValidate: ({ addValidationRule }) => addValidationRule(limitOperations),
  };
  const yoga = createYoga<{ context: Context }>({
    schema: executableSchema(operations),
    graphqlEndpoint: PATH,
    graphiql: false,
    landingPage: false,
    cors: false,
    multipart: false,
    logging: 'error',
    maskedErrors: { isDev: false },
    fetchAPI: { Response },
    plugins: [limits],
  });
  return route('POST', PATH, signedIn, (http, context) => yoga.fetch(http.req.raw, { context }));
}
