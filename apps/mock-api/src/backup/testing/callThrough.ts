/** Takes a path or a GraphQL document. Gives the reply's JSON or text, and throws on a refusal. */
export type Call = <Reply>(what: string, body?: object, method?: string) => Promise<Reply>;

type Send = (path: string, init: RequestInit) => Response | Promise<Response>;

export function callThrough(send: Send, credentials: Record<string, string>): Call {
  return async <Reply>(what: string, given?: object, method?: string): Promise<Reply> => {
    const isGraphql = !what.startsWith('/');
    const body = isGraphql ? { query: what } : given;
    const reply = await send(isGraphql ? '/api/graphql' : what, {
      method: method ?? (body ? 'POST' : 'GET'),
      headers: { 'content-type': 'application/json', ...credentials },
      body: body instanceof Uint8Array ? new Uint8Array(body) : JSON.stringify(body),
    });
    const text = await reply.text();
    const isJson = reply.headers.get('content-type')?.includes('json');
    const content = (isJson ? JSON.parse(text) : text) as { data?: unknown; errors?: unknown };
    if (!reply.ok || content.errors) throw new Error(`${what} gave ${reply.status} ${text}`);
    return (isGraphql ? content.data : content) as Reply;
  };
}
