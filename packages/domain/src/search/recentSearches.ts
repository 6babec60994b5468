import { fold } from '../text';
import { isEverything } from './listState';
import { isKeptOutOfUrl, SEARCH_SCOPES, type Search } from './scopes';

const MOST_KEPT = 30;
const MOST_OFFERED = 6;

/** Newest first, each search once. What is too private for a URL is not kept either. */
export function rememberSearch(recent: readonly Search[], search: Search): readonly Search[] {
  if (isEverything(search.term) || isKeptOutOfUrl(search)) return recent;
  const others = recent.filter(({ scope, term }) => scope !== search.scope || term !== search.term);
  return [search, ...others].slice(0, MOST_KEPT);
}

/** The recent searches that contain what is being typed. */
export function recentSearchesFor(recent: readonly Search[], typed: Search): Search[] {
  const text = fold(typed.term.trim());
  return recent
    .filter(({ scope }) => typed.scope === 'all' || scope === typed.scope)
    .filter(({ term }) => term !== typed.term && fold(term).includes(text))
    .slice(0, MOST_OFFERED);
}

function isSearch(value: unknown): value is Search {
  const { scope, term } = (value ?? {}) as Partial<Record<keyof Search, unknown>>;
  return typeof term === 'string' && SEARCH_SCOPES.some((known) => known === scope);
}

/** Reads stored JSON, and keeps whatever in it is still a search. */
export function readRecentSearches(json: string | null): Search[] {
  try {
    const stored: unknown = JSON.parse(json ?? '[]');
    return Array.isArray(stored) ? stored.filter(isSearch).slice(0, MOST_KEPT) : [];
  } catch {
    return [];
  }
}
