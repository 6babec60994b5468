import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { digestOf } from '../../../database/digests';

export interface Asked {
  readonly url: URL;
  readonly headers: IncomingHttpHeaders;
}

export type Answer = (asked: Asked, response: ServerResponse) => unknown;

/** A server on loopback that remembers what it was asked. */
export class MockServer {
  readonly asked: Asked[] = [];
  answer: Answer = (_asked, response) => response.writeHead(404).end();
  private readonly server = createServer((request, response) => {
    const asked = { url: new URL(request.url ?? '', this.url), headers: request.headers };
    this.asked.push(asked);
    this.answer(asked, response);
  });

  static async start(): Promise<MockServer> {
    const mock = new MockServer();
    await once(mock.server.listen(0, '127.0.0.1'), 'listening');
    return mock;
  }

  get url(): string {
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
  }

  /** Points every built-in source here, so that no test can reach a real service. */
  get environment(): Record<string, string> {
    return {
      FARWATCH_NVD_URL: `${this.url}/nvd`,
      FARWATCH_KEV_URL: `${this.url}/kev.json`,
      FARWATCH_EPSS_URL: `${this.url}/epss.csv.gz`,
      FARWATCH_ATTACK_URL: `${this.url}/attack/`,
      FARWATCH_GALAXY_URL: `${this.url}/galaxy/`,
    };
  }

  async stop(): Promise<void> {
    this.server.closeAllConnections();
    await once(this.server.close(), 'close');
  }
}

/** Serves files by path, with ETags. */
export function files(contents: Record<string, string | Buffer>): Answer {
  return ({ url, headers }, response) => {
    const content = contents[url.pathname];
    if (content === undefined) return response.writeHead(404).end();
    const etag = `"${digestOf(content.toString())}"`;
    if (headers['if-none-match'] === etag) return response.writeHead(304).end();
    return response.writeHead(200, { etag }).end(content);
  };
}
