import type { graphql as typedGraphql } from '../generated/client';
import { fragments } from '../generated/fragments';

function addSpreads(text: string, names: Set<string>): Set<string> {
  for (const [, name = ''] of text.matchAll(/\.\.\.(\w+)/g)) {
    const fragment = fragments[name];
    if (fragment && !names.has(name)) addSpreads(fragment, names.add(name));
  }
  return names;
}

function withFragments(source: string): string {
  const needed = [...addSpreads(source, new Set())].map((name) => fragments[name]);
  return [source, ...needed].join('\n');
}

/** Has the generated function's types. That one's table would put every operation on every page. */
export const graphql = withFragments as unknown as typeof typedGraphql;
