import { openRoute, type Route } from '../../http/route';
import { windowUnderWay } from './gate';

export const maintenanceRoutes: Route[] = [
  openRoute('GET', '/api/maintenance', async (http, visit) => {
    const window = await windowUnderWay(visit);
    if (!window) return http.json({ window: null });
    const { fromDate, toDate, message } = window;
    return http.json({ window: { fromDate, toDate, message } });
  }),
];
