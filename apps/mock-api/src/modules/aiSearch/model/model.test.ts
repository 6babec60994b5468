import { once } from 'node:events';
import type { ServerResponse } from 'node:http';
import { aiSearchEvent, type AiSearchStreamEvent } from '@farwatch/api-client/contract';
import { EventSourceParserStream } from 'eventsource-parser/stream';
import { afterAll, beforeAll, beforeEach, describe, expect, test, vi } from 'vitest';
import { readConfig } from '../../../config';
import { actor, report } from '../../../testing/drafts';
import { TestServer } from '../../../testing/testServer';
import { consenting, LIBRARY, type Asker } from '../testing/asking';
import { ModelServer, refuses, says, startSaying, type ModelReply } from '../testing/modelServer';

const KEY = 'key-of-the-test';
const ask = 'What does Saltmarsh steal?';
const TRUE = 'Saltmarsh steals passwords from browsers';
const warn = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
let model: ModelServer;
let server: TestServer;
let analyst: Asker;

async function serverWith(env: NodeJS.ProcessEnv): Promise<TestServer> {
  const config = readConfig({
    FARWATCH_LLM_URL: model.url,
    FARWATCH_LLM_MODEL: 'small',
    FARWATCH_LLM_KEY: KEY,
    ...env,
  });
  const started = await TestServer.start({ config });
  await started.addOrganisation('A');
  await started.store(LIBRARY);
  return started;
}

async function* eventsOf(reply: Response): AsyncGenerator<AiSearchStreamEvent> {
  const events = reply.body
    ?.pipeThrough(new TextDecoderStream())
    .pipeThrough(new EventSourceParserStream());
  for await (const { data } of events ?? []) yield aiSearchEvent.parse(JSON.parse(data));
}

/** A streamed search whose model has said one statement and the start of another. */
async function halfAnswered(): Promise<{
  events: AsyncGenerator<AiSearchStreamEvent>;
  open: ServerResponse;
}> {
  const opened = new Promise<ServerResponse>((resolve) => model.plan(resolve));
  const reply = analyst.post('search', { ask, stream: true });
  const open = await opened;
  startSaying(open, `${TRUE}. [1] It is`);
  return { events: eventsOf(await reply), open };
}

beforeAll(async () => {
  model = await ModelServer.start();
  server = await serverWith({});
  await (await server.caller()).fetch('/api/aisearch/recommended-search');
}, 60_000);
beforeEach(async () => {
  analyst = await consenting(await server.caller('CNTNT', 'A'));
});
afterAll(() => Promise.all([server.stop(), model.stop()]));

test('writes from the passages, and keeps its settings to itself', async () => {
  model.plan(says(`<think>Perhaps [1].</think>\n${TRUE} [1].`));
  expect(await analyst.answerTo(ask)).toMatchObject({
    mode: 'model',
    language: 'en',
    answer: `${TRUE}. [1]`,
    english_query: ask,
    english_answer: `${TRUE}. [1]`,
  });
  expect(model.calls).toEqual([
    {
      path: '/v1/chat/completions',
      authorization: `Bearer ${KEY}`,
      body: expect.stringMatching(/"model":"small".*stole passwords/) as string,
    },
  ]);
  expect(await (await server.fetch('/api/config')).text()).not.toMatch(
    new RegExp(`${KEY}|${model.url}|small`),
  );
});

test('removes invented citations, and marks what the passages do not bear out', async () => {
  model.plan(
    says(
      `${TRUE} [1, 9]. It is old [9]. It stole 900 passwords [1]. It stole passwords from Contoso [1].\n- It melts steel beams [1]`,
    ),
  );
  expect(
    (await analyst.answerTo(ask)).statements.map(({ kind, citations }) => [kind, ...citations]),
  ).toEqual([
    ['written', 1],
    ['unsupported'],
    ['unsupported', 1],
    ['unsupported', 1],
    ['unsupported', 1],
  ]);
});

test('streams statements as they are finished, with no image, link or invented citation', async () => {
  const { events, open } = await halfAnswered();
  expect((await events.next()).value).toMatchObject({
    type: 'draft',
    data: { statements: [{ text: `${TRUE}.`, citations: [1] }] },
  });
  says(
    ' ![a. B](https://i.example/?q=1) sold [here](https://l.example) [8]. See <img src="//h.example"> ![r][s] https://b.example/x.\n[s]: //r.example\nDone.',
  )(open);
  const texts: string[] = [];
  for await (const event of events) {
    if (event.type === 'error') throw new Error(event.message);
    texts.push(
      ...event.data.statements.map(({ text, citations }) => `${text} cites ${citations.join()}`),
    );
    if (event.type === 'answer') texts.push(event.data.answer);
  }
  expect(texts.at(-1)).toMatch(/Done\. \[unsupported\]$/);
  expect(texts.join('\n')).not.toMatch(/!\[|\][(:]|<img|https?:\/\/|\[8\]|cites 8/);
});

test("answers in the asker's language, with the English beside it", async () => {
  model.plan(
    says('```json\n{"language": "de", "english": "What does Saltmarsh steal?"}\n```'),
    says('Saltmarsh stiehlt Passwörter [1]. Es schmilzt Stahl [1].'),
    says('Saltmarsh steals passwords [1]. It melts steel [1].'),
  );
  expect(await analyst.answerTo('Was stiehlt Saltmarsh?')).toMatchObject({
    language: 'de',
    answer: 'Saltmarsh stiehlt Passwörter. [1]\n\nEs schmilzt Stahl. [1] [unsupported]',
    english_query: ask,
    english_answer: 'Saltmarsh steals passwords. [1]\n\nIt melts steel. [1] [unsupported]',
  });
  expect(model.calls[1]?.body).toContain('in German');
});

test('declines when the model does, and without asking it when nothing was found', async () => {
  model.plan(says('NO_ANSWER'));
  for (const question of [ask, 'What does Copper Plover steal?'])
    expect(await analyst.answerTo(question)).toMatchObject({
      answer: expect.stringMatching(/^Provided documents/) as string,
      references: [],
    });
  expect(model.calls).toHaveLength(1);
});

test('quotes RED reports and dossiers itself, and tells the model nothing of them', async () => {
  await server.store([
    actor('Crimson Secret', {
      tlp: 'RED',
      summary: 'Crimson Secret operates the Oakum implant in secret.',
    }),
    actor('Grey Tern', {
      summary: 'Grey Tern once tested the Oakum implant at sea.',
      relationships: [{ target: 'test:Crimson Secret', relationship: 'Similar to' }],
    }),
  ]);
  await server.store(
    [
      report('Secret Oakum title', {
        tlp: 'RED',
        markdown: 'The Oakum implant hid in the secret Ballast server.',
      }),
    ],
    { organisation: 'A' },
  );
  model.plan(says('It was tested.'), says('Unknown.'));
  const { statements, references } = await analyst.answerTo('What is the Oakum implant?');
  expect(references.map(({ tlp }) => tlp).sort()).toEqual(['CLEAR', 'RED', 'RED']);
  expect(statements.map(({ kind }) => kind)).toEqual(['unsupported', 'quoted', 'quoted']);
  await analyst.answerTo('Who is Grey Tern related to?');
  expect((await analyst.answerTo('What hid in Ballast? Tell me about the server')).mode).toBe(
    'quoted',
  );
  expect(model.calls[0]?.body).toContain('tested the Oakum');
  expect(JSON.stringify(model.calls)).not.toMatch(/secret|ballast/i);
});

describe('a model that fails', () => {
  test('gets fewer passages when its context overflows', async () => {
    model.plan(
      refuses(400, { code: 'context_length_exceeded' }),
      says('Brass Heron is an espionage group [1]. It sent messages [2].'),
    );
    const { statements } = await analyst.answerTo('Who is Brass Heron?');
    const [first = 0, second = 0] = model.calls.map(
      ({ body }) => body.match(/\\"title\\"/g)?.length,
    );
    expect([first > 1, second]).toEqual([true, Math.ceil(first / 2)]);
    expect(statements[0]?.kind).toBe('written');
  });

  test.each<[string, ModelReply]>([
    ['answered HTTP 401', refuses(401, { message: `Wrong key ${KEY}` })],
    ['answered HTTP 307', (response) => response.writeHead(307, { location: '/elsewhere' }).end()],
    [
      'has too small a context',
      refuses(400, { message: 'the request exceeds the available context size' }),
    ],
    ['could not be reached', (response) => response.destroy()],
    ['sent a broken reply', (response) => response.end('<html>')],
    [
      'stopped before its answer was complete',
      (response) => [startSaying(response, 'Half'), response.end()],
    ],
    [
      'reported an error',
      (response) => [startSaying(response, ''), response.end('data: {"error": {}}\n\n')],
    ],
    ['wrote nothing', says('')],
  ])('gives 502 when it %s', async (cause, reply) => {
    model.plan(reply);
    const response = await analyst.post('search', { ask, stream: true });
    const body = await response.text();
    expect([response.status, body, model.calls.length]).toEqual([
      502,
      expect.stringContaining(cause),
      1,
    ]);
    expect(body + JSON.stringify(warn.mock.calls)).not.toContain(KEY);
  });

  test('ends a stream with an error when the connection drops', async () => {
    const { events, open } = await halfAnswered();
    await events.next();
    open.destroy();
    expect((await events.next()).value).toMatchObject({ type: 'error', status: 502 });
  });

  test('is stopped when the asker leaves', async () => {
    const { events, open } = await halfAnswered();
    await events.next();
    await Promise.all([once(open, 'close'), events.return(null)]);
    expect(open.writableEnded).toBe(false);
  });

  test('gives 504 when it is silent, and quotations on request', async () => {
    const impatient = await serverWith({ FARWATCH_LLM_TIMEOUT: '0.05' });
    const user = await consenting(await impatient.caller());
    model.plan(() => {});
    expect((await user.post('search', { ask })).status).toBe(504);
    expect(await (await user.post('search', { ask, quoted: true })).json()).toMatchObject({
      data: { mode: 'quoted' },
    });
    await impatient.stop();
  });
});

test('reads the address in each usual form, and names a bad setting', () => {
  for (const path of ['', '/', '/v1/', '/v1/chat/completions'])
    expect(readConfig({ FARWATCH_LLM_URL: `http://llm.example${path}` }).model?.url).toBe(
      'http://llm.example/v1/chat/completions',
    );
  expect(() => readConfig({ FARWATCH_LLM_URL: 'llm.example' })).toThrow(
    'FARWATCH_LLM_URL must be a URL',
  );
  expect(() =>
    readConfig({ FARWATCH_LLM_URL: 'http://llm.example', FARWATCH_LLM_TIMEOUT: 'soon' }),
  ).toThrow('FARWATCH_LLM_TIMEOUT');
});
