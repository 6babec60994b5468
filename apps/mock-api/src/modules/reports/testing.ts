import type { Caller, TestServer } from '../../testing/testServer';

export async function idOf({ installation }: TestServer, title: string): Promise<string> {
  const report = await installation.db
    .selectFrom('reports')
    .select('public_id')
    .where('title', '=', title)
    .executeTakeFirstOrThrow();
  return report.public_id;
}

export function post(caller: Caller, path: string, body: object): Promise<Response> {
  return caller.fetch(path, { method: 'POST', body: JSON.stringify(body) });
}

/** The error's code, or undefined when the operation succeeded. */
export async function refusalOf(
  caller: Caller,
  query: string,
  variables?: object,
): Promise<unknown> {
  return (await caller.ask(query, variables)).errors?.[0]?.extensions.code;
}
