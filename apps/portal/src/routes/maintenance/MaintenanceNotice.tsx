import { useNextMaintenance } from '@farwatch/api-client';
import { MaintenanceBanner } from '@farwatch/ui';
import type { ReactElement } from 'react';

export function MaintenanceNotice(): ReactElement | null {
  const { data } = useNextMaintenance();
  return data ? <MaintenanceBanner window={data} /> : null;
}
