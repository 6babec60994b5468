import { useIocSearch } from '@farwatch/api-client';
import type { Search } from '@farwatch/domain';
import { IocResults } from '@farwatch/ui';
import { useState, type ReactElement } from 'react';
import { useRowRights } from '../../search/useRowRights';
import { useSearchNavigation } from '../../search/useSearchNavigation';
import { ifReadable, useSearchResults } from '../../search/useSearchResults';

const PAGE_SIZE = 50;

export function IocSearchRoute(): ReactElement {
  const { shown, run } = useSearchNavigation();
  const { canViewEvents, canViewActors, contactHref } = useRowRights();
  const term = shown?.term ?? '';
  const search: Search = { scope: 'iocs', term };
  const [turned, setTurned] = useState({ term, page: 1 });
  const paging = { page: turned.term === term ? turned.page : 1, size: PAGE_SIZE };
  const results = useSearchResults(search, useIocSearch({ term, ...paging }, ifReadable(search)));
  return (
    <IocResults
      {...{ canViewEvents, canViewActors, contactHref }}
      results={term === '' ? null : results}
      paging={{ ...paging, onPageChange: (page) => setTurned({ term, page }) }}
      onExample={(example) => run({ scope: 'iocs', term: example })}
    />
  );
}
