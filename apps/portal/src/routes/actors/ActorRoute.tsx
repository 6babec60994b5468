import { useActorProfile } from '@farwatch/api-client';
import { CitedPage, DossierPlaceholder } from '@farwatch/ui';
import type { ReactElement } from 'react';
import { useLocation, useParams } from 'react-router-dom';
import { useLoadable } from '../../failures/useLoadable';
import { useTabTitle } from '../../tabs/useTabTitle';
import { OpenDossier } from './OpenDossier';

export function ActorRoute(): ReactElement {
  const query = useActorProfile(useParams().actor_id ?? '');
  const { hash } = useLocation();
  const actor = useLoadable(query);
  const isWithheld = query.error?.code === 'OUTSIDE_SUBSCRIPTION';
  const hasFailed = isWithheld || actor.status === 'error' || query.data === null;
  useTabTitle(query.data?.primaryName, hasFailed ? 'error' : undefined);

  if (isWithheld) return <DossierPlaceholder state={{ status: 'withheld' }} />;
  if (actor.status !== 'ready') return <DossierPlaceholder state={actor} />;
  if (!actor.data) return <DossierPlaceholder state={{ status: 'missing' }} />;
  return (
    <CitedPage anchor={hash.slice(1)}>
      <OpenDossier key={actor.data.id} actor={actor.data} />
    </CitedPage>
  );
}
