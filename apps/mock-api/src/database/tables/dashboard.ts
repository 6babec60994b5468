import type { ExposureTables } from './exposure';

export interface DashboardTables {
  dashboards: { user_id: number; public_id: string; preferences: string };
  dashboard_visits: ExposureTables['exposure_visits'];
}
