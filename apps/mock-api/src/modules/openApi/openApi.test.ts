import { Validator } from '@seriousme/openapi-schema-validator';
import Ajv from 'ajv/dist/2020';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { actor, cve, report } from '../../testing/drafts';
import { everyCall } from '../../testing/everyCall';
import { SourceRig } from '../sources/testing/sourceRig';

let rig, server, document, documented, calls;
beforeAll(async () => {
  rig = await SourceRig.start();
  server = rig.server;
  await server.store([
    actor('Paper Moth'),
    cve('CVE-2099-0001'),
    report('Event', { format: 'misp', iocs: ['a.example'] }),
  ]);
  document = await (await server.fetch('/api/openapi.json')).json();
  documented = new Map(
    Object.entries(document.paths).flatMap(([path, operations]) =>
      Object.entries(operations).map(([method, operation]) => [
        `${method.toUpperCase()} ${path.replace(/\{(\w+)\}/g, ':$1')}`,
        operation,
      ]),
    ),
  );
  // The wildcards only refuse what TAXII does not offer.
  calls = everyCall(server.app, (call) =>
    call.includes('/actors/') ? 'paper-moth' : undefined,
  ).filter(({ name }) => name.includes(' ') && !name.endsWith('/taxii2/*'));
});
afterAll(() => rig.stop());

it('is valid OpenAPI 3.1, with a name of its own for each operation', async () => {
  expect(await new Validator().validate(structuredClone(document))).toEqual({ valid: true });
  expect(new Set([...documented.values()].map(({ operationId }) => operationId)).size).toBe(
    documented.size,
  );
});

it('describes every route and no other', () => {
  expect([...documented.keys()].sort()).toEqual(
    [...calls.map(({ name }) => name), 'POST /api/graphql'].sort(),
  );
});

it('marks as open exactly the routes that need no sign-in', async () => {
  const open = [];
  for (const { name, path, init } of calls) {
    const text = await (await server.fetch(path, init)).text();
    if (!text.includes('Sign in, or send')) open.push(name);
  }
  const marked = [...documented].filter(([, { security }]) => security?.length === 0);
  expect(marked.map(([name]) => name).sort()).toEqual(open.sort());
});

it('has the status, media type and shape of what each route really answers', async () => {
  const ajv = new Ajv({ strict: false, validateFormats: false, logger: false });
  ajv.addSchema(document, 'api');
  const admin = await server.caller();
  const problems = [];
  let checkedReplies = 0;
  for (const { name, path, init } of calls) {
    const reply = await admin.fetch(path, init);
    const [text, type] = [
      await reply.text(),
      reply.headers.get('content-type')?.replace(/; ?charset=.*/i, ''),
    ];
    const response = documented.get(name).responses[reply.status];
    const media = response?.content?.[type];
    if (!response || Boolean(text && !media)) problems.push(`${name}: ${reply.status} ${type}`);
    if (!media?.schema) continue;
    const { $ref } = media.schema;
    if (!ajv.validate($ref ? `api${$ref}` : media.schema, JSON.parse(text)))
      problems.push(`${name}: ${ajv.errorsText()}`);
    if (reply.ok) checkedReplies++;
  }
  expect(problems).toEqual([]);
  expect(checkedReplies).toBeGreaterThan(50);
});
