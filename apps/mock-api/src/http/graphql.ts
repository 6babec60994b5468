import { typeDefs } from '@farwatch/api-client/contract';
import { buildSchema, GraphQLError, type GraphQLSchema } from 'graphql';
import { createYoga, maskError } from 'graphql-yoga';
import { reportFault } from '../monitoring/log';
import { noteOperation, noteRefusal } from '../monitoring/requestTrace';
import { Refusal } from '../refusal';
import type { Context } from './context';
import { faultRefusal } from './faultRefusal';
import { graphqlLimits } from './graphqlLimits';
import { wordFor } from './language';
import type { Operations } from './operations';
import { signedIn, type Policy } from './policy';
import { route, type Route } from './route';

const PATH = '/api/graphql';

interface Given {
  readonly context: Context;
  readonly request: Request;
}

type AnyOperation = readonly [Policy, (args: unknown, context: Context) => unknown];

/** Throws unless every query and mutation of the contract has a policy and a resolver. */
export function executableSchema(operations: Operations): GraphQLSchema {
  const schema = buildSchema(typeDefs);
  const roots = [schema.getQueryType(), schema.getMutationType()];
  for (const field of roots.flatMap((root) => Object.values(root?.getFields() ?? {}))) {
    const operation = (operations as Partial<Record<string, AnyOperation>>)[field.name];
    if (!operation) throw new Error(`The operation "${field.name}" declares no policy.`);
    const [policy, resolve] = operation;
    field.resolve = async (_parent, args: object, { context, request }: Given) => {
      noteOperation(field.name);
      try {
        policy(context.viewer);
        // A client that sends null for an optional argument means its default.
        const defaults = field.args.map(({ name, defaultValue }) => [name, defaultValue]);
        const given = Object.entries(args).filter(([, value]) => value !== null);
        return await resolve(Object.fromEntries([...defaults, ...given]), context);
      } catch (fault) {
        const error = faultRefusal(fault);
        if (!(error instanceof Refusal)) throw error;
        noteRefusal(error.code);
        throw new GraphQLError((await wordFor(request))(error.wording), {
          extensions: { code: error.code, ...error.details },
        });
      }
    };
  }
  return schema;
}

function maskFault(error: unknown, message: string): Error {
  const masked = maskError(error, message, false);
  if (masked === error) return masked;
  const fault = error instanceof GraphQLError ? error.originalError : error;
  Object.assign((masked as GraphQLError).extensions, reportFault(fault));
  return masked;
}

export function graphqlRoute(operations: Operations): Route {
  const schema = executableSchema(operations);
  const create = () =>
    createYoga<{ context: Context }>({
      schema,
      // The app limits every body before this.
      maxRequestBodySize: false,
      graphqlEndpoint: PATH,
      graphiql: false,
      landingPage: false,
      cors: false,
      multipart: false,
      logging: false,
      maskedErrors: { maskError: maskFault },
      fetchAPI: { Response },
      plugins: [graphqlLimits],
    });
  // By the first request, Hono's Node server has put its own quicker `Response` in place.
  let yoga: ReturnType<typeof create> | undefined;
  return route('POST', PATH, signedIn, (http, context) =>
    (yoga ??= create()).fetch(http.req.raw, { context }),
  );
}
