import type { Search, SearchScope } from '@farwatch/domain';
import { useState } from 'react';
import type { GlobalSearchBarProps } from './GlobalSearchBar';

interface SearchText {
  readonly search: Search;
  readonly type: (term: string) => void;
  readonly chooseScope: (scope: SearchScope) => void;
  readonly clear: () => void;
  readonly submit: (search: Search) => void;
}

/** The host's `search` if it gives one, and otherwise the bar's own. */
export function useSearchText(
  props: GlobalSearchBarProps,
  [firstScope = 'all']: readonly SearchScope[],
): SearchText {
  const [own, setOwn] = useState<Search>({ scope: firstScope, term: '' });
  const search = props.search ?? own;
  const keep = (change: Partial<Search>): void => {
    if (!props.search) setOwn({ ...own, ...change });
  };
  return {
    search,
    type(term) {
      keep({ term });
      props.onTermChange?.(term);
    },
    chooseScope(scope) {
      keep({ scope });
      props.onScopeChange?.(scope);
    },
    clear() {
      keep({ term: '' });
      props.onClear?.();
    },
    submit(chosen) {
      keep(chosen);
      props.onSubmit(chosen);
    },
  };
}
