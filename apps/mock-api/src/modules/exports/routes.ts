import { setImmediate as letOthersRun } from 'node:timers/promises';
import { exportedSearch } from '@farwatch/api-client/contract';
import { batchesOf } from '../../database/batches';
import { may } from '../../http/policy';
import { parseJson } from '../../http/readJson';
import { route, type Route } from '../../http/route';
import { audit } from '../audit/record';
import { NO_HIGHLIGHTS } from '../search/highlights';
import type { List } from '../search/list';
import { readListRequest } from '../search/listRequest';
import { LISTS } from '../search/lists';
import { ACTOR_COLUMNS, CVE_COLUMNS, REPORT_COLUMNS, SIGHTING_COLUMNS } from './columns';
import { csvDownload, type Columns } from './csv';

/** The whole result of a search, in the order that the list shows it. */
function exportRoute<Row>(list: List<Row>, columns: Columns<Row>): Route {
  return route(
    'GET',
    `/api/export/${list.name}.csv`,
    may('view', list.resource),
    async (http, context) => {
      const { term, filters, sort, ...dates } = parseJson(
        http.req.query('search') ?? '{}',
        exportedSearch,
        'The search',
      );
      const args = {
        ...dates,
        searchTerm: term,
        filter: filters,
        sortJson: sort && JSON.stringify(sort),
      };
      const { ids } = await list.find(context, {
        ...readListRequest(args, list.name, context.now()),
        size: Infinity,
      });
      await audit(context, 'listExported', `${list.name}.csv`, { detail: `Rows: ${ids.length}` });
      async function* rows(): AsyncGenerator<Row[]> {
        for (const batch of batchesOf(ids)) {
          yield await list.load(context, batch, NO_HIGHLIGHTS);
          await letOthersRun();
        }
      }
      return csvDownload(
        `${list.name}-${context.now().toISOString().slice(0, 10)}.csv`,
        columns,
        rows(),
      );
    },
  );
}

export const exportRoutes: Route[] = [
  exportRoute(LISTS.reports, REPORT_COLUMNS),
  exportRoute(LISTS.myReports, REPORT_COLUMNS),
  exportRoute(LISTS.actors, ACTOR_COLUMNS),
  exportRoute(LISTS.sightings, SIGHTING_COLUMNS),
  exportRoute(LISTS.cves, CVE_COLUMNS),
];
