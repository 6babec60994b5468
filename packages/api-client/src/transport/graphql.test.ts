import { buildSchema, parse, validate } from 'graphql';
import { expect, it } from 'vitest';
import { readdirSync, readFileSync } from 'node:fs';
import { typeDefs } from '../generated/typeDefs';
import { graphql } from './graphql';

it('completes every operation with just the fragments that it needs', () => {
  const root = new URL('..', import.meta.url);
  const sources = readdirSync(root, { recursive: true, encoding: 'utf8' })
    .filter((path) => /(?<!\.test)\.ts$/.test(path) && !path.startsWith('generated'))
    .map((path) => readFileSync(new URL(path, root), 'utf8'))
    .flatMap((code) => [...code.matchAll(/graphql\(`(\s*(?:query|mutation)[^`]*)`/g)]);
  expect(sources.length).toBeGreaterThan(50);

  const schema = buildSchema(typeDefs);
  for (const [, source] of sources) {
    expect(validate(schema, parse(String(graphql(source!)))), source).toEqual([]);
  }
});
