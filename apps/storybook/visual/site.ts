import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import sirv from 'sirv';

export interface Story {
  readonly id: string;
  readonly importPath: string;
  readonly tags: readonly string[];
}

/** A static build of Storybook, being served. */
export interface Site {
  readonly url: string;
  readonly stories: readonly Story[];
  close(): void;
}

// Nothing is served outside it, so every run also shows that the build works under a sub-path.
const SUB_PATH = '/some/sub-path/';

export async function serveSite(folder: string): Promise<Site> {
  const { entries } = JSON.parse(await readFile(join(folder, 'index.json'), 'utf8')) as {
    entries: Record<string, Story & { type: string }>;
  };
  const files = sirv(folder, { maxAge: 3600 });
  const server = createServer((request, response) => {
    if (!request.url?.startsWith(SUB_PATH)) return void response.writeHead(404).end();
    request.url = request.url.slice(SUB_PATH.length - 1);
    files(request, response);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}${SUB_PATH}`,
    stories: Object.values(entries).filter(({ type }) => type === 'story'),
    close: () => void server.close().closeAllConnections(),
  };
}
