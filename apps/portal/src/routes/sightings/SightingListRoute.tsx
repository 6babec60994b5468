import { useSightingList, useSightingSpread } from '@farwatch/api-client';
import { ResultsLayout, SightingResults, SightingsOverview } from '@farwatch/ui';
import type { ReactElement } from 'react';
import { useLoadable } from '../../failures/useLoadable';
import { useListPage } from '../../search/useListPage';
import { useRowRights } from '../../search/useRowRights';
import { ifReadable } from '../../search/useSearchResults';

export function SightingListRoute(): ReactElement {
  const page = useListPage('sightings', useSightingList);
  const { list } = page;
  const options = ifReadable({ scope: 'sightings', term: list.state.term });
  const spread = useLoadable(useSightingSpread(list.state, options));
  const { canRequestClarification, canViewActors } = useRowRights();
  return (
    <ResultsLayout {...page} overview={<SightingsOverview list={list} spread={spread} />}>
      {(sightings) => (
        <SightingResults {...{ sightings, list, canRequestClarification, canViewActors }} />
      )}
    </ResultsLayout>
  );
}
