import { parseQuery, readFederatedTerm, type QueryProblem } from '../query';
import { isListKind, type Search } from './scopes';

const SHORTEST_KEYWORD = 2;

export type SearchProblem = QueryProblem | { readonly code: 'tooShort' };

export function isTermTooShort({ scope, term }: Search): boolean {
  const trimmed = term.trim();
  if (scope === 'aiSearch' || trimmed === '*') return false;
  return trimmed === '' ? !isListKind(scope) : [...trimmed].length < SHORTEST_KEYWORD;
}

/** Why a search cannot run, or null when it can. Spans count from the start of `term`. */
export function searchProblem({ scope, term }: Search): SearchProblem | null {
  if (isTermTooShort({ scope, term })) return { code: 'tooShort' };
  if (scope === 'aiSearch' || ['', '*'].includes(term.trim())) return null;
  const read = isListKind(scope) ? parseQuery(term, scope) : readFederatedTerm(term, scope);
  return read.ok ? null : read.problem;
}

/** Whether scope All will look up only the first indicators of this list. */
export function isIocListCut({ scope, term }: Search): boolean {
  if (scope !== 'all') return false;
  const read = readFederatedTerm(term, scope);
  return read.ok && read.isIocListCut;
}
