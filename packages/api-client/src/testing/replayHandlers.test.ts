import { getResponse } from 'msw';
import { describe, expect, it, vi } from 'vitest';
import { z } from 'zod/mini';
import { createTransport, type Operation, type Transport } from '../transport';
import type { Recording } from './recording';
import { replayHandlers, type ReplayOptions } from './replayHandlers';

const baseUrl = 'https://portal.example/under/api';
const recording: Recording = {
  'GET /config?for=login': { status: 200, body: { name: 'Farwatch' } },
  'POST /auth/logout {}': { status: 204, body: null },
  'GET /user': { status: 403, body: { code: 'FORBIDDEN', message: 'Not for you.' } },
  'Count {"term":"stoat"}': { status: 200, body: { data: { count: 3 } } },
  'Count {"term":"godwit"}': { status: 200, body: { data: { count: 7 } } },
};
const count = 'query Count($term: String!) { count(term: $term) }' as Operation<unknown, object>;

function replaying(options: ReplayOptions = {}): Transport {
  const handlers = replayHandlers(recording, { baseUrl, ...options });
  return createTransport({
    baseUrl,
    fetch: async (url, init) => (await getResponse(handlers, new Request(url, init)))!,
  });
}

describe('replayHandlers', () => {
  it('replays REST replies, refusals included', async () => {
    const api = replaying();
    expect(await api.get('/config?for=login', z.unknown())).toEqual({ name: 'Farwatch' });
    expect((await api.send('POST', '/auth/logout')).status).toBe(204);
    await expect(api.get('/user', z.unknown())).rejects.toMatchObject({ code: 'FORBIDDEN' });
  });

  it('tells GraphQL calls apart by their variables', async () => {
    expect(await replaying().graphql(count, { term: 'stoat' })).toEqual({ count: 3 });
    expect(await replaying().graphql(count, { term: 'godwit' })).toEqual({ count: 7 });
  });

  it('refuses and reports a call that was not recorded', async () => {
    const onUnrecorded = vi.fn();
    const reply = replaying({ onUnrecorded }).graphql(count, { term: 'heron' });
    await expect(reply).rejects.toMatchObject({ status: 501, code: 'NOT_RECORDED' });
    expect(onUnrecorded).toHaveBeenCalledWith('Count {"term":"heron"}');
  });

  it('fails only the calls it is told to', async () => {
    const api = replaying({
      faultOf: (key) => (key.includes('stoat') ? { kind: 'failing', status: 500 } : undefined),
    });
    await expect(api.graphql(count, { term: 'stoat' })).rejects.toMatchObject({ status: 500 });
    expect(await api.graphql(count, { term: 'godwit' })).toEqual({ count: 7 });
  });
});
