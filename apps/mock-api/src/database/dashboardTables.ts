import type { ExposureTables } from './exposureTables';

export interface DashboardTables {
  dashboards: { user_id: number; public_id: string; preferences: string };
  dashboard_visits: ExposureTables['exposure_visits'];
}
