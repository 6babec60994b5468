import { logView, useApi } from '@farwatch/api-client';
import { paths } from '@farwatch/domain';
import { useSession } from '../session/useSession';

interface RowRights {
  readonly canViewEvents: boolean;
  readonly canViewActors: boolean;
  readonly canRequestClarification: boolean;
  readonly contactHref: string;
  readonly onViewEvent: (signature: string, link: string) => void;
}

/** What rows of indicators and sightings offer the signed-in user. */
export function useRowRights(): RowRights {
  const { ability, config } = useSession();
  const { transport } = useApi();
  return {
    canViewEvents: ability.can('view', 'misp'),
    canViewActors: ability.can('view', 'dossier'),
    canRequestClarification: ability.can('add_ti', 'servicerequest'),
    contactHref: config.contactEmail ? `mailto:${config.contactEmail}` : paths.serviceRequest,
    onViewEvent: (value, link) => {
      logView(transport, { category: 'ioc', value, link }).catch((error: unknown) => {
        console.error('The view could not be logged.', error);
      });
    },
  };
}
