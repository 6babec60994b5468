import { send } from '../client';

export async function call<Reply>(
  method: string,
  url: string,
  body?: object | string,
): Promise<Reply> {
  const { status, text } = await send(
    method,
    url,
    typeof body === 'object' ? JSON.stringify(body) : body,
  );
  if (status >= 300)
    throw new Error(`OpenSearch answered ${method} ${url} with ${text.slice(0, 500)}`);
  return JSON.parse(text) as Reply;
}
