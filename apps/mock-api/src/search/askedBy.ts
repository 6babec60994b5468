import type { SearchEngine } from './engine';

/** The engine for one HTTP request, so that searches can take turns by user. */
export function askedBy(engine: SearchEngine, userId: number): SearchEngine {
  const asker = { userId };
  return { search: (request) => engine.search({ ...request, asker }), close: async () => {} };
}
