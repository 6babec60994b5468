import { useMaintenanceUnderWay } from '@farwatch/api-client';
import { returnPath } from '@farwatch/domain';
import { CentredLayout, MaintenancePage, maintenanceStrings, useStrings } from '@farwatch/ui';
import type { ReactElement } from 'react';
import { useLocation } from 'react-router-dom';
import { usePageTitle } from '../../shell/usePageTitle';

export function MaintenanceRoute(): ReactElement {
  const { data, isFetchedAfterMount } = useMaintenanceUnderWay();
  const window = isFetchedAfterMount ? data : undefined;
  usePageTitle(useStrings(maintenanceStrings)(window === null ? 'page.over' : 'page.title'));
  const wanted: unknown = useLocation().state;
  return (
    <CentredLayout>
      <MaintenancePage
        window={window}
        returnHref={returnPath(typeof wanted === 'string' ? wanted : null)}
      />
    </CentredLayout>
  );
}
