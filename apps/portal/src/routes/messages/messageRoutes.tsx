import { CentredLayout, MaintenancePage, NotFoundPage, NotYetPage, useStrings } from '@farwatch/ui';
import type { ReactElement } from 'react';
import { useSession } from '../../session/useSession';
import { useAreaName, usePageTitle } from '../../shell/usePageTitle';

export const NotFoundRoute = NotFoundPage;

export function NotYetRoute(): ReactElement {
  const { ability } = useSession();
  return <NotYetPage areaName={useAreaName()} canResearch={ability.can('view', 'report')} />;
}

export function MaintenanceRoute(): ReactElement {
  usePageTitle(useStrings('shell')('maintenance.title'));
  return (
    <CentredLayout>
      <MaintenancePage />
    </CentredLayout>
  );
}
