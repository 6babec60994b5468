import { parseQuery, readFederatedTerm, type QueryProblem } from '../query';
import { isListKind, type Search } from './scopes';

const SHORTEST_KEYWORD = 2;

export type SearchProblem = QueryProblem | { readonly code: 'tooShort' };

/** Why a search cannot run, or null when it can. Spans count from the start of `term`. */
export function searchProblem({ scope, term }: Search): SearchProblem | null {
  const trimmed = term.trim();
  if (scope === 'aiSearch' || trimmed === '*') return null;
  if (trimmed === '' && isListKind(scope)) return null;
  if ([...trimmed].length < SHORTEST_KEYWORD) return { code: 'tooShort' };
  const read = isListKind(scope) ? parseQuery(term, scope) : readFederatedTerm(term, scope);
  return read.ok ? null : read.problem;
}

/** Whether scope All will look up only the first indicators of this list. */
export function isIocListCut({ scope, term }: Search): boolean {
  if (scope !== 'all') return false;
  const read = readFederatedTerm(term, scope);
  return read.ok && read.isIocListCut;
}
