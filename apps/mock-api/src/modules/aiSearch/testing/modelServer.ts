import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';

export interface ModelCall {
  readonly path: string | undefined;
  readonly authorization: string | undefined;
  readonly body: string;
}

export type ModelReply = (response: ServerResponse) => unknown;

const chunk = (delta: object, finish_reason: string | null = null): string =>
  `data: ${JSON.stringify({ object: 'chat.completion.chunk', choices: [{ index: 0, delta, finish_reason }] })}\n\n`;

/** Streams the text a few characters at a time, and leaves the reply open. */
export function startSaying(response: ServerResponse, words: string): void {
  if (!response.headersSent) {
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    response.write(`: a comment\n\n${chunk({ role: 'assistant', content: null })}`);
  }
  for (const content of words.match(/[^]{1,3}/gu) ?? []) response.write(chunk({ content }));
}

export const says =
  (words: string): ModelReply =>
  (response) => {
    startSaying(response, words);
    response.end(`${chunk({}, 'stop')}data: [DONE]\n\n`);
  };

export const refuses =
  (status: number, error: object): ModelReply =>
  (response) =>
    response
      .writeHead(status, { 'content-type': 'application/json' })
      .end(JSON.stringify({ error }));

/** Stands on loopback for a server with OpenAI's chat completions call. */
export class ModelServer {
  calls: ModelCall[] = [];
  private replies: ModelReply[] = [];
  private readonly server = createServer((request, response) => {
    const answer = (body: string): void => {
      this.calls.push({ path: request.url, authorization: request.headers.authorization, body });
      (this.replies.shift() ?? refuses(500, { message: 'No reply was planned.' }))(response);
    };
    // A caller with a short time limit may leave before it has sent the whole body.
    text(request).then(answer, () => response.destroy());
  });

  static async start(): Promise<ModelServer> {
    const model = new ModelServer();
    await once(model.server.listen(0, '127.0.0.1'), 'listening');
    return model;
  }

  get url(): string {
    return `http://127.0.0.1:${(this.server.address() as AddressInfo).port}`;
  }

  /** One reply for each call to come. Earlier calls are forgotten. */
  plan(...replies: ModelReply[]): void {
    [this.calls, this.replies] = [[], replies];
  }

  async stop(): Promise<void> {
    this.server.closeAllConnections();
    await once(this.server.close(), 'close');
  }
}
