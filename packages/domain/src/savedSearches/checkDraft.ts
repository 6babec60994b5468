import { searchProblem, type ListKind, type SearchProblem } from '../search';
import type { SavedSearch, SavedSearchDraft } from './savedSearch';

const LONGEST_NAME = 100;

export interface DraftProblems {
  /** Present when the user already has this many. */
  readonly limit?: number;
  readonly name?: 'required' | 'tooLong' | 'taken';
  readonly term?: SearchProblem | { readonly code: 'required' };
}

/** For each user. System searches do not count. */
function savedSearchLimit(kind: ListKind): number {
  return kind === 'cves' ? 15 : 100;
}

/** Names that differ only in case or spacing are the same name. */
export function savedSearchNameKey(name: string): string {
  return name.normalize('NFC').trim().replace(/\s+/g, ' ').toLowerCase();
}

function nameProblem(name: string, existing: readonly SavedSearch[]): DraftProblems['name'] {
  const key = savedSearchNameKey(name);
  if (key === '') return 'required';
  if ([...name.trim()].length > LONGEST_NAME) return 'tooLong';
  return existing.some((search) => savedSearchNameKey(search.name) === key) ? 'taken' : undefined;
}

/** Why a draft cannot join the user's `existing` searches of its list, or null when it can. */
export function draftProblems(
  { kind, name, term }: SavedSearchDraft,
  existing: readonly SavedSearch[],
): DraftProblems | null {
  const limit = savedSearchLimit(kind);
  const problems: DraftProblems = {
    limit: existing.filter(({ isSystem }) => !isSystem).length >= limit ? limit : undefined,
    name: nameProblem(name, existing),
    term:
      term.trim() === ''
        ? { code: 'required' }
        : (searchProblem({ scope: kind, term }) ?? undefined),
  };
  return Object.values(problems).some(Boolean) ? problems : null;
}
