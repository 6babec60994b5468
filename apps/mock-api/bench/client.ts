import { Agent, request, type IncomingHttpHeaders } from 'node:http';

export interface Reply {
  readonly status: number;
  readonly headers: IncomingHttpHeaders;
  readonly text: string;
}

/** Below the five seconds after which Node's server closes an idle connection. */
const agent = new Agent({ keepAlive: true, timeout: 4000 });

/** `fetch` would add about a millisecond to both sides of each ratio, and so flatter the slower. */
export function send(method: string, url: string, body = '', headers: object = {}): Promise<Reply> {
  const all = {
    'content-type': 'application/json',
    'content-length': Buffer.byteLength(body),
    ...headers,
  };
  return new Promise((resolve, reject) => {
    request(url, { method, agent, headers: all }, (reply) => {
      let text = '';
      reply.setEncoding('utf8').on('error', reject);
      reply.on('data', (piece: string) => (text += piece));
      reply.on('end', () =>
        resolve({ status: reply.statusCode ?? 0, headers: reply.headers, text }),
      );
    })
      .on('error', reject)
      .end(body);
  });
}

export type Ask = <Data = unknown>(query: string, variables?: object) => Promise<Data>;

export function graphqlClient(url: string, cookie: string): Ask {
  return async <Data>(query: string, variables?: object) => {
    const body = JSON.stringify({ query, variables });
    const { text } = await send('POST', `${url}/api/graphql`, body, { cookie });
    const { data, errors } = JSON.parse(text) as { data?: Data; errors?: unknown };
    if (data && !errors) return data;
    throw new Error(`${JSON.stringify(variables)?.slice(0, 200)} failed: ${text.slice(0, 500)}`);
  };
}

/** Gives a session's cookie, which is what the portal asks with. */
export async function signIn(
  url: string,
  account: { email: string },
  call = 'login',
): Promise<string> {
  const { status, headers, text } = await send(
    'POST',
    `${url}/api/auth/${call}`,
    JSON.stringify(account),
  );
  if (status >= 300) throw new Error(`${account.email} could not sign in: ${text}`);
  return (headers['set-cookie'] ?? []).map((one) => one.split(';')[0]).join('; ');
}
