import type {
  Mutation,
  MutationResolvers,
  Query,
  QueryResolvers,
  Resolver,
} from '@farwatch/api-client/contract';
import type { Context } from './context';
import type { Policy } from './policy';

type Results = Query & Mutation;
type Resolvers = Required<QueryResolvers<Context> & MutationResolvers<Context>>;

export type ArgumentsOf<Name extends keyof Results> =
  Resolvers[Name] extends Resolver<infer _Result, infer _Parent, Context, infer Arguments>
    ? Arguments
    : never;

/** A module's queries and mutations. None can be written without saying who may run it. */
export type Operations = {
  readonly [Name in keyof Results]?: readonly [
    Policy,
    (args: ArgumentsOf<Name>, context: Context) => Results[Name] | Promise<Results[Name]>,
  ];
};
