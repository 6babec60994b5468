import { once } from 'node:events';
import { SMTPServer } from 'smtp-server';
import { expect, it, onTestFinished, vi } from 'vitest';
import { readConfig } from '../config';
import { consenting, LIBRARY } from '../modules/aiSearch/testing/asking';
import { ModelServer, says, startSaying } from '../modules/aiSearch/testing/modelServer';
import { titlesFound } from '../modules/publishing/testing';
import { report } from '../testing/drafts';
import { readMail } from '../testing/mail';
import { TestServer } from '../testing/testServer';

async function serverWith(env: NodeJS.ProcessEnv): Promise<TestServer> {
  const server = await TestServer.start({ config: readConfig(env) });
  onTestFinished(() => server.stop());
  return server;
}

it('keeps a mail that SMTP takes and never acknowledges, and sends it again as the same message', async () => {
  const messageIds: unknown[] = [];
  const smtp = new SMTPServer({
    disabledCommands: ['STARTTLS', 'AUTH'],
    disableReverseLookup: true,
    closeTimeout: 1,
    async onData(stream, _session, acknowledge) {
      const { headers } = await readMail(Buffer.concat(await stream.toArray()));
      if (messageIds.push(headers['message-id']) > 1) acknowledge();
    },
  });
  await once(smtp.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => new Promise((resolve) => smtp.close(resolve)));
  const { port } = smtp.server.address();
  const server = await serverWith({
    FARWATCH_SMTP_URL: `smtp://127.0.0.1:${port}?socketTimeout=4000`,
  });
  const outbox = () => server.installation.db.selectFrom('outbox').selectAll().execute();
  const reader = await server.caller();
  await reader.fetch('/api/saved-searches/notification', {
    method: 'PUT',
    body: JSON.stringify({ id: 'all-reports', notify_on_ingest: true }),
  });
  await server.store([report('Wiper')]);

  const hanging = server.mail();
  await vi.waitUntil(() => messageIds.length === 1, 30_000);
  await server.store([report('Stored meanwhile')]);
  expect(await titlesFound(reader, 'meanwhile')).toHaveLength(1);
  await hanging;
  expect(await outbox()).toMatchObject([{ state: 'queued', last_error: 'Timeout' }]);

  server.clock.now = new Date(+server.clock.now + 60_000);
  await server.mail();
  expect((await outbox()).map(({ state }) => state)).toEqual(['sent', 'sent']);
  expect(messageIds.filter((id) => id === messageIds[0])).toHaveLength(2);
});

it('names a model that drops or hangs in mid-answer, and uses it again when it is back', async () => {
  const model = await ModelServer.start();
  onTestFinished(() => model.stop());
  const env = {
    FARWATCH_LLM_URL: model.url,
    FARWATCH_LLM_MODEL: 'small',
    FARWATCH_LLM_TIMEOUT: '4',
  };
  const server = await serverWith(env);
  await server.store(LIBRARY);
  const analyst = await consenting(await server.caller());
  const ask = 'What does Saltmarsh steal?';
  const outcome = async (more = {}) => {
    const reply = await analyst.post('search', { ask, ...more });
    return `${reply.status} ${await reply.text()}`;
  };

  expect(await outcome({ quoted: true })).toMatch(/^200.*passwords/);
  model.plan((response) => response.destroy());
  expect(await outcome()).toMatch(/^502.*could not be reached/);
  model.plan((response) => startSaying(response, 'Saltmarsh steals'));
  expect(await outcome()).toMatch(/^504.*model/);
  model.plan(says('Saltmarsh steals passwords from browsers [1].'));
  expect(await outcome()).toMatch(/^200.*"written"/);
});
