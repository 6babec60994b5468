import { typeDefs } from '@farwatch/api-client/contract';
import {
  buildSchema,
  getNamedType,
  getNullableType,
  isEnumType,
  isInputObjectType,
  isListType,
  isNonNullType,
  isObjectType,
  type GraphQLArgument,
  type GraphQLField,
  type GraphQLInputField,
  type GraphQLInputType,
  type GraphQLOutputType,
} from 'graphql';
import type { Hono } from 'hono';

export interface Call {
  /** An operation's name, or a method and a path. */
  readonly name: string;
  readonly isReading: boolean;
  readonly path: string;
  readonly init: { readonly method: string; readonly body?: string };
}

/** The value for a required argument or a path's parameter of the named call, if it matters. */
export type Supply = (call: string, parameter: string) => string | undefined;
type Given = (parameter: string) => string | undefined;

const SCALARS: Readonly<Record<string, string>> = { Int: '1', Float: '1', Boolean: 'true' };

function literalOf(type: GraphQLInputType, name: string, given: Given): string {
  const plain = getNullableType(type);
  if (isListType(plain)) return `[${literalOf(plain.ofType, name, given)}]`;
  if (isInputObjectType(plain)) return `{${argumentsOf(Object.values(plain.getFields()), given)}}`;
  if (isEnumType(plain)) return plain.getValues()[0]?.name ?? '';
  return SCALARS[plain.name] ?? JSON.stringify(given(name) ?? 'none');
}

function argumentsOf(all: readonly (GraphQLArgument | GraphQLInputField)[], given: Given): string {
  return all
    .filter(({ type, defaultValue }) => isNonNullType(type) && defaultValue === undefined)
    .map(({ name, type }) => `${name}: ${literalOf(type, name, given)}`)
    .join(', ');
}

function everyFieldOf(type: GraphQLOutputType, given: Given): string {
  const named = getNamedType(type);
  if (!isObjectType(named)) return '';
  return `{ ${Object.values(named.getFields())
    .map((field) => selectionOf(field, given))
    .join(' ')} }`;
}

function selectionOf({ name, args, type }: GraphQLField<unknown, unknown>, given: Given): string {
  const written = argumentsOf(args, given);
  return `${name}${written && `(${written})`} ${everyFieldOf(type, given)}`;
}

/** One request for each operation in the schema, asking for every field, and each route in the app. */
export function everyCall(app: Hono, supply: Supply): Call[] {
  const schema = buildSchema(typeDefs);
  const roots = { query: schema.getQueryType(), mutation: schema.getMutationType() };
  const operations = Object.entries(roots).flatMap(([kind, root]) =>
    Object.values(root?.getFields() ?? {}).map((field) => {
      const query = `${kind} { ${selectionOf(field, (name) => supply(field.name, name))} }`;
      const init = { method: 'POST', body: JSON.stringify({ query }) };
      return { name: field.name, isReading: kind === 'query', path: '/api/graphql', init };
    }),
  );
  const routes = new Map(
    app.routes
      .filter(({ method, path }) => method !== 'ALL' && path !== '/api/graphql')
      .map(({ method, path }) => {
        const name = `${method} ${path}`;
        const filled = path.replace(
          /:(\w+)|\*/g,
          (_, part: string) => supply(name, part) ?? 'none',
        );
        const isReading = method === 'GET';
        const init = { method, body: isReading ? undefined : '{}' };
        return [name, { name, isReading, path: filled, init }];
      }),
  );
  return [...operations, ...routes.values()];
}
