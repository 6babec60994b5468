/** What a backend answered to one call. */
export interface RecordedReply {
  readonly status: number;
  /** JSON, or null when there was no body. */
  readonly body: unknown;
}

/** One user's replies, by `callKey`. */
export type Recording = Readonly<Record<string, RecordedReply>>;

export interface Call {
  readonly method: string;
  /** Relative to the API's base, with its query. */
  readonly path: string;
  readonly body?: string | null;
}

/** `GET /config`, or for GraphQL the operation's name and its variables: `Settings {}`. */
export function callKey({ method, path, body }: Call): string {
  if (path !== '/graphql' || !body) return [method, path, body].filter(Boolean).join(' ');
  const { query, operationName, variables } = JSON.parse(body) as {
    query: string;
    operationName?: string;
    variables?: object;
  };
  return `${operationName ?? query} ${JSON.stringify(variables ?? {})}`;
}
