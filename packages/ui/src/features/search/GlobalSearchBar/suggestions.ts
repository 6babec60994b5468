import {
  complete,
  recentSearchesFor,
  type Completion,
  type Edit,
  type FacetValue,
  type Search,
} from '@farwatch/domain';
import { listsStrings, searchStrings, useStrings } from '../../../i18n';
import { useFilterWording } from '../../lists/filterWording';
import { useFieldDescription } from '../useFieldDescription';

export type Suggestion = { readonly text: string; readonly detail: string } & (
  | { readonly group: 'fields' | 'values'; readonly edit: Edit }
  | { readonly group: 'recent'; readonly search: Search }
);

const MOST_COMPLETIONS = 8;

interface Sources {
  readonly search: Search;
  readonly completion: Completion | null;
  readonly values: readonly FacetValue[];
  readonly recent: readonly Search[];
}

/** Ways to go on from the caret, then the recent searches that contain the typed text. */
export function useSuggestions({ search, completion, values, recent }: Sources): Suggestion[] {
  const t = useStrings(searchStrings);
  const lists = useStrings(listsStrings);
  const describe = useFieldDescription();
  const { valueOf } = useFilterWording('reports');
  const { scope, term } = search;

  function completions(): Suggestion[] {
    if (!completion || scope === 'aiSearch') return [];
    if (completion.kind === 'field') {
      return completion.fields.map(({ name }) => ({
        group: 'fields',
        text: `${name}:`,
        detail: describe(scope, name),
        edit: complete(term, completion, name),
      }));
    }
    const { name: key, kind } = completion.field;
    return values.map(({ value, label, count }) => ({
      group: 'values',
      text: kind === 'boolean' ? value : valueOf({ key, value, label }),
      detail: lists('number', { value: count }),
      edit: complete(term, completion, value),
    }));
  }

  const earlier = recentSearchesFor(recent, search).map((one): Suggestion => ({
    group: 'recent',
    text: one.term,
    detail: t(`scopes.${one.scope}`),
    search: one,
  }));
  return [...completions().slice(0, MOST_COMPLETIONS), ...earlier];
}
