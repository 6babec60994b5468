import { useActorList } from '@farwatch/api-client';
import { ActorResults, ResultsLayout } from '@farwatch/ui';
import type { ReactElement } from 'react';
import { useListPage } from '../../search/useListPage';

export function ActorListRoute(): ReactElement {
  const page = useListPage('actors', useActorList);
  return (
    <ResultsLayout {...page}>
      {(actors) => <ActorResults actors={actors} list={page.list} />}
    </ResultsLayout>
  );
}
