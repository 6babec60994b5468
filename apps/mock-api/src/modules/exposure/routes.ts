import { setImmediate as letOthersRun } from 'node:timers/promises';
import type { Exposure } from '@farwatch/api-client/contract';
import { readExposureFilters } from '@farwatch/domain';
import { batchesOf } from '../../database/batches';
import { may } from '../../http/policy';
import { route, type Route } from '../../http/route';
import { audit } from '../audit/record';
import type { Marked } from '../exports/columns';
import { csvDownload, type Columns } from '../exports/csv';
import { loadExposures } from './exposureRows';
import { queuedCves } from './queue';
import { colleaguesOf } from './triage';
import { lastVisitOf } from '../visits/visits';

const columnsWith = (owners: ReadonlyMap<string | null, string>): Columns<Marked<Exposure>> => ({
  CVE: (row) => row.cveId,
  Verdict: (row) => row.products[0]?.verdict ?? null,
  Products: (row) => row.products.map(({ label, version }) => `${label} ${version ?? ''}`.trim()),
  Reasons: (row) => row.products.map(({ reason }) => reason),
  KEV: (row) => row.cisaKev,
  Ransomware: (row) => row.isRansomware,
  EPSS: (row) => row.epssScore,
  Actors: (row) => row.actors.map(({ name }) => name),
  CVSS: (row) => row.cvssScore,
  Status: (row) => row.status,
  Owner: (row) => owners.get(row.ownerId) ?? null,
  Note: (row) => row.note,
  'First seen': (row) => row.firstSeenAt,
  Description: (row) => row.description,
  TLP: (row) => `TLP:${row.tlp}`,
});

export const exposureRoutes: Route[] = [
  route('GET', '/api/export/exposure.csv', may('view', 'cve'), async (http, context) => {
    const filters = readExposureFilters((name) => http.req.query(name));
    const lastVisitAt = await lastVisitOf(context, 'exposure');
    const cveRows = await queuedCves(context, filters, lastVisitAt);
    const owners = new Map((await colleaguesOf(context)).map(({ id, name }) => [id, name]));
    await audit(context, 'listExported', 'exposure.csv', { detail: `Rows: ${cveRows.length}` });
    async function* batches(): AsyncGenerator<Marked<Exposure>[]> {
      for (const batch of batchesOf(cveRows, 250)) {
        yield await loadExposures(context, batch, lastVisitAt);
        await letOthersRun();
      }
    }
    return csvDownload('exposure.csv', columnsWith(owners), batches());
  }),
];
