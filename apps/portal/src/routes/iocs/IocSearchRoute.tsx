import { useIocLookUp, useIocSearch } from '@farwatch/api-client';
import { iocListOf, searchProblem, type Search } from '@farwatch/domain';
import { IocResults, IocSearchPage } from '@farwatch/ui';
import { useState, type ReactElement } from 'react';
import { useRowRights } from '../../search/useRowRights';
import { useSearchNavigation } from '../../search/useSearchNavigation';
import { useSearchResults } from '../../search/useSearchResults';
import { LookUp } from './LookUp';
import { useKeptPaste } from './useKeptPaste';

const PAGE_SIZE = 50;

/** A list in the search bar is looked up as a paste is. A query lists only what it finds. */
export function IocSearchRoute(): ReactElement {
  const { shown, run } = useSearchNavigation();
  const [kept, keep] = useKeptPaste();
  const rights = useRowRights();
  const term = shown?.term ?? '';
  const search: Search = { scope: 'iocs', term };
  const isReadable = searchProblem(search) === null;
  const text = isReadable ? iocListOf(term) : null;
  const asked = text === null ? kept : { id: text, paste: { text } };
  const lookUp = useIocLookUp(asked);

  const [turned, setTurned] = useState({ term, page: 1 });
  const paging = { page: turned.term === term ? turned.page : 1, size: PAGE_SIZE };
  const query = useIocSearch({ term, ...paging }, { enabled: isReadable && !asked });
  const results = useSearchResults(search, query);
  const found = results.status === 'ready' ? results.data.totalCount : undefined;

  return (
    <IocSearchPage
      paste={kept?.paste ?? null}
      onPasteChange={keep}
      count={asked ? lookUp.data?.length : found}
      onExample={(example) => run({ scope: 'iocs', term: example })}
    >
      {asked ? (
        <LookUp key={asked.id} paste={asked.paste} query={lookUp} />
      ) : (
        term !== '' && (
          <IocResults
            {...rights}
            results={results}
            paging={{ ...paging, onPageChange: (page) => setTurned({ term, page }) }}
          />
        )
      )}
    </IocSearchPage>
  );
}
