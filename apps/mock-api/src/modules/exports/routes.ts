import { setImmediate as letOthersRun } from 'node:timers/promises';
import { exportedSearch } from '@farwatch/api-client/contract';
import { z } from 'zod/mini';
import { batchesOf } from '../../database/batches';
import type { Context } from '../../http/context';
import { may } from '../../http/policy';
import { parseJson } from '../../http/readJson';
import { route, type Route } from '../../http/route';
import { audit } from '../audit/record';
import { NO_HIGHLIGHTS } from '../search/highlights';
import type { List } from '../search/list';
import { readTypedSearch } from '../search/listRequest';
import { LISTS } from '../search/lists';
import { ACTOR_COLUMNS, CVE_COLUMNS, REPORT_COLUMNS, SIGHTING_COLUMNS } from './columns';
import { csvDownload, type Columns } from './csv';
import { markedActors, markedSightings } from './markedLists';

/** What a spreadsheet holds below its row of headings. */
const SPREADSHEET_ROWS = 1_048_575;

function findExported<Row>(list: List<Row>, search: string | undefined, context: Context) {
  const { term, filters, sort, ...dates } = parseJson(search ?? '{}', exportedSearch, 'The search');
  const args = {
    ...dates,
    searchTerm: term,
    filter: filters,
    sortJson: sort && JSON.stringify(sort),
  };
  return list.find(context, { ...readTypedSearch(args, list.name, context.now()), size: Infinity });
}

/** The whole result of a search, in the order that the list shows it. */
function exportRoute<Row>(list: List<Row>, columns: Columns<Row>): Route {
  return route(
    'GET',
    `/api/export/${list.name}.csv`,
    may('view', list.resource),
    async (http, context) => {
      const { ids } = await findExported(list, http.req.query('search'), context);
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

const isExceedRoute = route(
  'GET',
  '/api/cve/is-exceed',
  may('view', 'cve'),
  async (http, context) => {
    const given = http.req.query('limit');
    const limit = given ? parseJson(given, z.uint32(), 'The limit') : SPREADSHEET_ROWS;
    const { ids } = await findExported(LISTS.cves, http.req.query('search'), context);
    return http.json({ isExceed: ids.length > limit, totalCount: ids.length, limit });
  },
);

export const exportRoutes: Route[] = [
  isExceedRoute,
  exportRoute(LISTS.reports, REPORT_COLUMNS),
  exportRoute(LISTS.myReports, REPORT_COLUMNS),
  exportRoute(markedActors, ACTOR_COLUMNS),
  exportRoute(markedSightings, SIGHTING_COLUMNS),
  exportRoute(LISTS.cves, CVE_COLUMNS),
];
