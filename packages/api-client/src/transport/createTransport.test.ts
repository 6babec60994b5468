import { expect, it, vi } from 'vitest';
import { z } from 'zod/mini';
import { createTransport, type Operation } from './createTransport';

const operation = 'query Name($id: ID) { name(id: $id) }' as Operation<unknown, { id?: string }>;

function answering(reply: () => Response) {
  const fetch = vi.fn<typeof globalThis.fetch>(async () => reply());
  return { fetch, transport: createTransport({ baseUrl: '/intel/api/', fetch }) };
}

it('posts an operation as JSON under the base', async () => {
  const { fetch, transport } = answering(() => Response.json({ data: { name: 'Heron' } }));
  expect(await transport.graphql(operation, { id: '7' })).toEqual({ name: 'Heron' });
  const [url, init] = fetch.mock.calls[0]!;
  expect(url).toBe('/intel/api/graphql');
  expect(new Headers(init?.headers).get('Content-Type')).toBe('application/json');
  expect(JSON.parse(init?.body as string)).toMatchObject({ variables: { id: '7' } });
});

it('sends JSON even when a call has nothing to say', async () => {
  const { fetch, transport } = answering(() => new Response(null, { status: 204 }));
  await transport.send('POST', '/auth/logout');
  expect(fetch.mock.calls[0]![1]).toMatchObject({ method: 'POST', body: '{}' });
});

it('asks in the language of the moment', async () => {
  const fetch = vi.fn<typeof globalThis.fetch>(async () => Response.json({ data: {} }));
  let language = 'de-DE';
  const transport = createTransport({ fetch, language: () => language });
  await transport.graphql(operation, {});
  language = 'ja-JP';
  await transport.send('POST', '/auth/logout');
  const asked = fetch.mock.calls.map(([, init]) =>
    new Headers(init?.headers).get('Accept-Language'),
  );
  expect(asked).toEqual(['de-DE', 'ja-JP']);
});

const problem = { code: 'unclosedQuote', span: { start: 0, end: 1 } };
const invalid = { errors: [{ message: 'Bad', extensions: { code: 'INVALID_QUERY', problem } }] };

it.each<[string, () => Response, object]>([
  [
    'a refused operation',
    () => Response.json(invalid),
    { status: 200, code: 'INVALID_QUERY', problem },
  ],
  [
    'a lost session',
    () => Response.json({ code: 'UNAUTHENTICATED', message: 'Sign in.' }, { status: 401 }),
    { status: 401, code: 'UNAUTHENTICATED', message: 'Sign in.' },
  ],
  [
    'a fault',
    () => Response.json({ code: 'X', message: 'Oh.', reference: 'one' }, { status: 500 }),
    { status: 500, reference: 'one' },
  ],
  [
    'a fault in an operation',
    () => Response.json({ errors: [{ message: 'Oh.', extensions: { reference: 'two' } }] }),
    { status: 200, reference: 'two' },
  ],
  [
    "a proxy's error page",
    () => new Response('<h1>Bad gateway', { status: 502 }),
    { status: 502, code: 'UNKNOWN' },
  ],
  ['a page instead of JSON', () => new Response('<h1>Wi-Fi login'), { code: 'BAD_REPLY' }],
  [
    'no answer',
    () => {
      throw new TypeError('Failed to fetch');
    },
    { status: 0, code: 'NETWORK' },
  ],
])('turns %s into an ApiError', async (_, reply, details) => {
  await expect(answering(reply).transport.graphql(operation, {})).rejects.toMatchObject({
    name: 'ApiError',
    ...details,
  });
});

it('refuses a REST reply of the wrong shape', async () => {
  const { transport } = answering(() => Response.json({ id: 7 }));
  await expect(transport.get('/user', z.object({ id: z.string() }))).rejects.toMatchObject({
    code: 'BAD_REPLY',
  });
});

it('passes an abort on as it is', async () => {
  const signal = AbortSignal.abort();
  const { transport } = answering(() => {
    throw signal.reason;
  });
  await expect(transport.graphql(operation, {}, signal)).rejects.toBe(signal.reason);
});
