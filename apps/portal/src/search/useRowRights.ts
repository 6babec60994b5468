import { paths } from '@farwatch/domain';
import { useSession } from '../session/useSession';

interface RowRights {
  readonly canViewEvents: boolean;
  readonly canViewActors: boolean;
  readonly canRequestClarification: boolean;
  readonly contactHref: string;
}

/** What rows of indicators and sightings offer the signed-in user. */
export function useRowRights(): RowRights {
  const { ability, config } = useSession();
  return {
    canViewEvents: ability.can('view', 'misp'),
    canViewActors: ability.can('view', 'dossier'),
    canRequestClarification: ability.can('add_ti', 'servicerequest'),
    contactHref: config.contactEmail ? `mailto:${config.contactEmail}` : paths.serviceRequest,
  };
}
