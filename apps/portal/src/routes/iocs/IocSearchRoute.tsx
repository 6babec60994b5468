import { useIocSearch } from '@farwatch/api-client';
import type { Search } from '@farwatch/domain';
import { IocResults } from '@farwatch/ui';
import type { ReactElement } from 'react';
import { useRowRights } from '../../search/useRowRights';
import { useSearchNavigation } from '../../search/useSearchNavigation';
import { ifReadable, useSearchResults } from '../../search/useSearchResults';

export function IocSearchRoute(): ReactElement {
  const { shown, run } = useSearchNavigation();
  const { canViewEvents, contactHref } = useRowRights();
  const search: Search = { scope: 'iocs', term: shown?.term ?? '' };
  const results = useSearchResults(search, useIocSearch(search.term, 1, ifReadable(search)));
  return (
    <IocResults
      {...{ canViewEvents, contactHref }}
      results={search.term === '' ? null : results}
      onExample={(term) => run({ scope: 'iocs', term })}
    />
  );
}
