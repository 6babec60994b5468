import { getIntrospectionQuery } from 'graphql';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { TestServer } from '../testing/testServer';

let server, caller;
beforeAll(async () => {
  server = await TestServer.start();
  caller = await server.caller();
});
afterAll(() => server.stop());

const times = (count, write) => Array.from({ length: count }, (_, at) => write(at)).join(' ');

it.each([
  ['30 operations', `{ ${times(31, (at) => `a${at}: settings { name }`)} }`],
  [
    '30 operations',
    `{ ...F } fragment F on Query { ${times(31, (at) => `a${at}: settings { name }`)} }`,
  ],
  ['60 aliases', `{ reports { content { ${times(61, (at) => `a${at}: summary`)} } } }`],
  [
    '1000 fields',
    `{ reports { content { ...F0 } } } fragment F40 on ReportSummary { id }
    ${times(40, (at) => `fragment F${at} on ReportSummary { ...F${at + 1} ...F${at + 1} }`)}`,
  ],
  ['16 levels', `{ __type(name: "Query") { ${times(20, () => 'ofType {')} name ${'}'.repeat(22)}`],
  ['10000 tokens', `{ settings { ${times(20_000, () => 'name')} } }`],
  ['16 levels|10000 tokens', `${'{ a '.repeat(100_000)}`],
])('refuses a request past %s', async (limit, query) => {
  const { data, errors } = await caller.ask(query);
  expect(data).toBeUndefined();
  expect(errors.map(({ message }) => message).join()).toMatch(new RegExp(limit));
});

it('answers introspection', async () => {
  expect((await caller.get(getIntrospectionQuery())).queryType.name).toBe('Query');
});
