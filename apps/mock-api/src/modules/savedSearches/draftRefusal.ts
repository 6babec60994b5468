import type { DraftProblems, ListKind } from '@farwatch/domain';
import { say, type Message } from '../../i18n/message';
import { Refusal } from '../../refusal';
import { queryRefusal, shortTermRefusal } from '../search/queryRefusal';

const LIST_NAMES: Record<ListKind, Message> = {
  reports: say('savedSearches:lists.reports'),
  myReports: say('savedSearches:lists.myReports'),
  actors: say('savedSearches:lists.actors'),
  sightings: say('savedSearches:lists.sightings'),
  cves: say('savedSearches:lists.cves'),
};

const NAME_PROBLEMS = {
  required: say('savedSearches:nameMissing'),
  tooLong: say('savedSearches:nameTooLong'),
  taken: say('savedSearches:nameTaken'),
};

export function draftRefusal(kind: ListKind, { limit, name, term }: DraftProblems): Refusal {
  const refusal = (message: Message): Refusal => new Refusal('BAD_USER_INPUT', message);
  if (name) return refusal(NAME_PROBLEMS[name]);
  if (term?.code === 'required') return refusal(say('savedSearches:termMissing'));
  if (term?.code === 'tooShort') return shortTermRefusal();
  if (term) return queryRefusal(term);
  const list = LIST_NAMES[kind];
  return refusal(say('savedSearches:limitReached', { count: limit ?? 0, list }));
}
