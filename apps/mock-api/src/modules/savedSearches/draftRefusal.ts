import type { DraftProblems, ListKind } from '@farwatch/domain';
import { Refusal } from '../../refusal';
import { queryRefusal } from '../search/queryRefusal';

const LIST_NAMES: Record<ListKind, string> = {
  reports: 'Reports',
  myReports: 'My Reports',
  actors: 'Actors',
  sightings: 'Sightings',
  cves: 'CVEs',
};

const NAME_PROBLEMS = {
  required: 'Search Name required.',
  tooLong: 'Saved search name exceeds 100 characters. Please specify a shorter name.',
  taken: 'Saved search name already exists. Please specify a different name.',
};

export function draftRefusal(kind: ListKind, { limit, name, term }: DraftProblems): Refusal {
  const refusal = (message: string): Refusal => new Refusal('BAD_USER_INPUT', message);
  if (name) return refusal(NAME_PROBLEMS[name]);
  if (term?.code === 'required') return refusal('Search Term required.');
  if (term?.code === 'tooShort') return refusal('The keyword must be at least 2 characters.');
  if (term) return queryRefusal(term);
  const list = LIST_NAMES[kind];
  return refusal(
    `Only ${limit} saved searches are allowed. Please delete an existing ${list} saved search to add a new ${list} saved search.`,
  );
}
