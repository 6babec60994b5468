import { parseQuery } from './parseQuery';
import { QUERY_LIMITS } from './parser';
import type { QueryProblem } from './problem';
import type { QueryNode } from './tree';

export const IOC_WORD_LIMITS = { most: 200, inScopeAll: 45, characters: 100_000 } as const;

/** The rows that each section shows in a federated search. */
export const FEDERATED_ROWS = {
  reports: 4,
  myReports: 4,
  actors: 3,
  sightings: 5,
  iocs: 5,
  cves: 4,
} as const;

export type FederatedTerm =
  | { readonly ok: false; readonly problem: QueryProblem }
  | {
      readonly ok: true;
      /** Null when the text is only good as a list of indicators. */
      readonly tree: QueryNode | null;
      /** The words to look up as indicators. */
      readonly iocWords: readonly string[];
      /** Scope All looks up only the first of a long list. */
      readonly isIocListCut: boolean;
    };

/** Reads the text of scope All or IOCs, which may be a query or a pasted list of indicators. */
export function readFederatedTerm(text: string, scope: 'all' | 'iocs'): FederatedTerm {
  const { most, inScopeAll, characters } = IOC_WORD_LIMITS;
  const span = { start: 0, end: text.length };
  if (text.length > characters) {
    return { ok: false, problem: { code: 'tooLong', span, limit: characters } };
  }
  const words = text.split(/\s+/).filter((word) => word !== '' && word !== 'AND');
  if (words.length > most)
    return { ok: false, problem: { code: 'tooManyIocs', span, limit: most } };

  const parsed = parseQuery(text, scope);
  const isLongList = text.length > QUERY_LIMITS.characters && words.length > 1;
  const isMisnamedField = !parsed.ok && parsed.problem.code === 'unknownField';
  if (!parsed.ok && !isLongList && (scope === 'all' || isMisnamedField)) return parsed;

  const iocWords = scope === 'all' ? words.slice(0, inScopeAll) : words;
  return {
    ok: true,
    tree: parsed.ok ? parsed.tree : null,
    iocWords,
    isIocListCut: iocWords.length < words.length,
  };
}
