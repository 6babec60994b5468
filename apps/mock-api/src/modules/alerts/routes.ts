import { paths } from '@farwatch/domain';
import { openRoute, type Route } from '../../http/route';
import { unsubscribe } from './settings';

const UNSUBSCRIBE = '/api/alerts/unsubscribe/:token';

export const alertRoutes: Route[] = [
  openRoute('POST', UNSUBSCRIBE, async (http, { db }) => {
    await unsubscribe(db, http.req.param('token') ?? '');
    return http.body(null, 204);
  }),
  // Mail scanners follow links, so a visit changes nothing and leads to a page that asks.
  openRoute('GET', UNSUBSCRIBE, (http) =>
    http.redirect(`${paths.unsubscribe}/${encodeURIComponent(http.req.param('token') ?? '')}`),
  ),
];
