import { assign, setup } from 'xstate';
import { searchProblem, type SearchProblem } from './checkSearch';
import { isKeptOutOfUrl, type Search, type SearchScope } from './scopes';

export interface SearchBarContext extends Search {
  readonly problem: SearchProblem | null;
}

export type SearchBarEvent =
  | { readonly type: 'typed'; readonly term: string }
  | { readonly type: 'scopeChosen'; readonly scope: SearchScope }
  /** With `search`, that runs in place of what is typed. */
  | { readonly type: 'submitted'; readonly search?: Search }
  | { readonly type: 'cleared' }
  /** A page that shows no results has no term, and leaves the typed one alone. */
  | { readonly type: 'routed'; readonly scope: SearchScope; readonly term: string | null }
  | { readonly type: 'failed' }
  | { readonly type: 'recovered' };

/** A question or a pasted list would be a nonsensical query in any other scope. */
function termCarriedTo(scope: SearchScope, search: Search): string {
  return scope !== search.scope && isKeptOutOfUrl(search) ? '' : search.term;
}

/** The host provides the actions `search` and `clear`. */
export const searchBarMachine = setup({
  types: {} as { context: SearchBarContext; events: SearchBarEvent; input: Search },
  actions: {
    search: (_, _search: Search) => {},
    clear: (_, _cleared: { scope: SearchScope }) => {},
  },
  guards: {
    hasProblem: ({ context }) => searchProblem(context) !== null,
    isEmptyQuestion: ({ context }) => context.scope === 'aiSearch' && context.term.trim() === '',
  },
}).createMachine({
  id: 'searchBar',
  context: ({ input }) => ({ ...input, problem: null }),
  initial: 'settled',
  on: {
    typed: { target: '.editing', actions: assign(({ event }) => ({ term: event.term })) },
    scopeChosen: { target: '.editing', actions: assign(({ event }) => ({ scope: event.scope })) },
    submitted: { target: '.checking', actions: assign(({ event }) => ({ ...event.search })) },
    cleared: {
      target: '.settled',
      actions: [
        assign({ term: '' }),
        { type: 'clear', params: ({ context }) => ({ scope: context.scope }) },
      ],
    },
    routed: {
      target: '.settled',
      actions: assign(({ context, event }) => ({
        scope: event.scope,
        term: event.term ?? termCarriedTo(event.scope, context),
      })),
    },
  },
  states: {
    settled: { on: { failed: 'failed' } },
    editing: {},
    checking: {
      always: [
        { guard: 'hasProblem', target: 'invalid' },
        { guard: 'isEmptyQuestion', target: 'editing' },
        {
          target: 'settled',
          actions: {
            type: 'search',
            params: ({ context }) => ({ scope: context.scope, term: context.term.trim() }),
          },
        },
      ],
    },
    invalid: {
      entry: assign({ problem: ({ context }) => searchProblem(context) }),
      exit: assign({ problem: null }),
    },
    failed: { on: { recovered: 'settled' } },
  },
});
