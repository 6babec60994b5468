import type { DocumentTypeDecoration } from '@graphql-typed-document-node/core';
import type { ZodMiniType } from 'zod/mini';
import { errorReply } from '../session/rest';
import { ApiError, type ApiErrorDetails } from './ApiError';

export type Operation<Result, Variables> = DocumentTypeDecoration<Result, Variables>;

export interface TransportOptions {
  /** Where the API is, absolute or relative to the page. @default '/api' */
  readonly baseUrl?: string;
  /** Sent with every call: an `Authorization` header, for example. */
  readonly headers?: Readonly<Record<string, string>>;
  /** Asked before each call and sent as `Accept-Language`, in which the server words its refusals. */
  readonly language?: () => string;
  /** @default the global one */
  readonly fetch?: typeof fetch;
}

/** Paths are relative to the API's base. A call rejects with an `ApiError`, unless aborted. */
export interface Transport {
  /** The address of a path, for a download link or an image. */
  url(path: string): string;
  graphql<Result, Variables>(
    operation: Operation<Result, Variables>,
    variables: NoInfer<Variables>,
    signal?: AbortSignal,
    options?: {
      /** Polling, which does not keep the session alive. @default false */
      readonly isBackground?: boolean;
    },
  ): Promise<Result>;
  get<Reply>(path: string, schema: ZodMiniType<Reply>, signal?: AbortSignal): Promise<Reply>;
  /** The body goes as JSON, unless it is a file. */
  send(
    method: 'POST' | 'PUT' | 'DELETE',
    path: string,
    body?: object,
    signal?: AbortSignal,
  ): Promise<Response>;
}

const BACKGROUND_HEADER = 'X-Farwatch-Background';

function badReply(status: number, cause: unknown): ApiError {
  const message = 'The reply does not follow the API contract.';
  return new ApiError(message, { status, code: 'BAD_REPLY' }, { cause });
}

async function refusalOf(response: Response): Promise<ApiError> {
  const { status } = response;
  const { data } = errorReply.safeParse(await response.json().catch(() => null));
  const { message = `HTTP ${status}`, code = 'UNKNOWN', reference } = data ?? {};
  return new ApiError(message, { status, code, reference });
}

interface GraphqlReply<Result> {
  readonly data?: Result | null;
  readonly errors?: readonly {
    readonly message: string;
    readonly extensions?: Partial<Omit<ApiErrorDetails, 'status'>> | null;
  }[];
}

function resultOf<Result>(reply: GraphqlReply<Result> | null): Result {
  const refusal = reply?.errors?.[0];
  if (refusal) {
    const { code = 'UNKNOWN', problem, reference } = refusal.extensions ?? {};
    throw new ApiError(refusal.message, { status: 200, code, problem, reference });
  }
  if (!reply?.data) throw badReply(200, reply);
  return reply.data;
}

export function createTransport(options: TransportOptions = {}): Transport {
  const base = (options.baseUrl ?? '/api').replace(/\/+$/, '');
  const url = (path: string): string => `${base}${path}`;

  async function call(path: string, init: RequestInit): Promise<Response> {
    const headers = new Headers(options.headers);
    if (new Headers(init.headers).has(BACKGROUND_HEADER)) headers.set(BACKGROUND_HEADER, '1');
    headers.set('Accept', 'application/json');
    if (options.language) headers.set('Accept-Language', options.language());
    if (typeof init.body === 'string') headers.set('Content-Type', 'application/json');
    let response: Response;
    try {
      response = await (options.fetch ?? fetch)(url(path), {
        ...init,
        headers,
        credentials: 'include',
      });
    } catch (cause) {
      if (init.signal?.aborted) throw cause;
      throw new ApiError('The server did not answer.', { status: 0, code: 'NETWORK' }, { cause });
    }
    if (!response.ok) throw await refusalOf(response);
    return response;
  }

  return {
    url,
    // By hand, since a client library would bring a GraphQL parser, 16 kB, to every page.
    async graphql(operation, variables, signal, { isBackground = false } = {}) {
      const query = String(operation);
      const operationName = /\b(?:query|mutation)\s+(\w+)/.exec(query)?.[1];
      const response = await call('/graphql', {
        method: 'POST',
        body: JSON.stringify({ query, variables, operationName }),
        headers: isBackground ? { [BACKGROUND_HEADER]: '1' } : undefined,
        signal,
      });
      const reply: unknown = await response.json().catch(() => null);
      signal?.throwIfAborted();
      return resultOf(reply as GraphqlReply<never> | null);
    },
    async get(path, schema, signal) {
      const response = await call(path, { signal });
      const reply = schema.safeParse(await response.json().catch(() => null));
      if (!reply.success) throw badReply(response.status, reply.error);
      return reply.data;
    },
    send: (method, path, body = {}, signal) =>
      call(path, { method, signal, body: body instanceof Blob ? body : JSON.stringify(body) }),
  };
}
