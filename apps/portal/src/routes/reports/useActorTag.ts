import { lookUpActor, useApi } from '@farwatch/api-client';
import { listPath, paths, type Filter } from '@farwatch/domain';
import { useNavigate } from 'react-router-dom';

/** An actor with a dossier filters the reports. One without leads to the list of actors. */
export function useActorTag(kind: 'reports' | 'myReports'): (actor: Filter) => void {
  const { transport } = useApi();
  const navigate = useNavigate();
  return (actor) => {
    lookUpActor(transport, actor.value).then(
      (label) =>
        navigate(
          label === null ? paths.actors : listPath(kind, { filters: [{ ...actor, label }] }),
        ),
      (error: unknown) => console.error('The actor could not be looked up.', error),
    );
  };
}
