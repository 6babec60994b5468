import { usePublications, useReportScope } from '@farwatch/api-client';
import {
  lastPageOf,
  PUBLICATION_STATES,
  PUBLICATIONS_PER_PAGE,
  publicationsPath,
  type PublicationQuery,
} from '@farwatch/domain';
import { PublishingPage } from '@farwatch/ui';
import type { ReactElement } from 'react';
import { Navigate, useNavigate, useSearchParams } from 'react-router-dom';
import { useLoadable } from '../../failures/useLoadable';
import { AdministrationFrame } from '../administration/AdministrationFrame';
import { usePublicationAction } from './usePublicationAction';

export function PublishingRoute(): ReactElement {
  const [params] = useSearchParams();
  const navigate = useNavigate();
  const act = usePublicationAction();
  const query: PublicationQuery = {
    state: PUBLICATION_STATES.find((state) => state === params.get('state')) ?? 'published',
    term: params.get('term') ?? '',
    page: Number(/^[1-9]\d{0,5}$/.exec(params.get('page') ?? '') ?? 1),
  };
  const found = usePublications(query);
  const isKnown = found.data && !found.isFetching;
  const lastPage = isKnown && lastPageOf(found.data.counts[query.state], PUBLICATIONS_PER_PAGE);
  return (
    <AdministrationFrame section="publishing">
      {lastPage && query.page > lastPage && (
        <Navigate replace to={publicationsPath({ ...query, page: lastPage })} />
      )}
      <PublishingPage
        query={query}
        onQueryChange={(next) =>
          void navigate(publicationsPath(next), { replace: next.term !== query.term })
        }
        list={useLoadable(found)}
        scope={useReportScope().data}
        onAction={(action, id) => void act(action, id)}
      />
    </AdministrationFrame>
  );
}
