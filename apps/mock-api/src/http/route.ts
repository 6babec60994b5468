import type { Context as HonoContext } from 'hono';
import type { Config } from '../config';
import type { Installation } from '../installation';
import type { Context } from './context';
import type { Policy } from './policy';

type Method = 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';

/** A request before anyone is known to have made it. */
export interface Visit extends Installation {
  readonly config: Config;
  /** Aborted once the server is shutting down. */
  readonly stopping?: AbortSignal;
  readonly allowsSampleAccounts: () => Promise<boolean>;
}

type Handler<Given> = (http: HonoContext, given: Given) => Response | Promise<Response>;

export type Route = {
  readonly method: Method;
  readonly path: string;
  readonly mostMegabytes?: number;
} & (
  | { readonly policy: null; readonly handle: Handler<Visit> }
  | { readonly policy: Policy; readonly handle: Handler<Context> }
);

export function route(
  method: Method,
  path: string,
  policy: Policy,
  handle: Handler<Context>,
): Route {
  return { method, path, policy, handle };
}

/** A route whose body may be larger than others'. With `Infinity`, it limits the body itself. */
export function acceptingUpTo(mostMegabytes: number, plain: Route): Route {
  return { ...plain, mostMegabytes };
}

/** A route that needs no session. */
export function openRoute(method: Method, path: string, handle: Handler<Visit>): Route {
  return { method, path, policy: null, handle };
}
