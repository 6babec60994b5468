import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';

const EVENT = {
  uuid: '00000000-0000-4000-8000-000000000001',
  info: 'Lantern lures at the harbour',
  date: '2026-01-01',
  timestamp: '1767225600',
  Attribute: [{ type: 'domain', value: 'lantern.example', to_ids: true }],
};

const FILES: Record<string, object> = {
  '/feed/manifest.json': { [EVENT.uuid]: { timestamp: EVENT.timestamp } },
  [`/feed/${EVENT.uuid}.json`]: { Event: EVENT },
};

/** Stands in for every live source, so that no test can reach a real one. It has one MISP feed. */
export async function startSourceMock(): Promise<{ url: string; env: NodeJS.ProcessEnv }> {
  const server = createServer(({ url = '' }, response) => {
    if (FILES[url]) response.end(JSON.stringify(FILES[url]));
    else response.writeHead(404, { message: 'Invalid apiKey.' }).end();
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const addresses = ['nvd', 'kev', 'epss', 'attack', 'galaxy'].map(
    (name) => [`FARWATCH_${name.toUpperCase()}_URL`, `${url}/${name}`] as const,
  );
  const settings = { FARWATCH_NVD_API_KEY: '', FARWATCH_SOURCES_ALLOW_PRIVATE: '127.0.0.1' };
  return { url, env: { ...Object.fromEntries(addresses), ...settings } };
}
