import { setImmediate as letOthersRun } from 'node:timers/promises';
import type { IocPage } from '@farwatch/api-client/contract';
import type { Tlp } from '@farwatch/domain';
import type { Context } from '../../http/context';
import { csvDownload, type Columns } from '../exports/csv';
import { readableHoldings, rowsOf, type Holding } from '../iocs/rows';
import { wireIoc } from '../iocs/wireIoc';
import type { ListRequest } from '../search/listRequest';
import type { Actor } from './directory';
import { reportsOn } from './reportsOn';

const EXPORT_BATCH = 2000;

const COLUMNS: Columns<Holding & { tlp: Tlp }> = {
  Indicator: (row) => row.value,
  Type: (row) => row.type,
  Confidence: (row) => row.confidence,
  'Listed as legitimate': (row) => row.is_benign === 1,
  Report: (row) => row.title,
  Source: (row) => row.publisher,
  Date: (row) => row.published_at.slice(0, 10),
  TLP: (row) => `TLP:${row.tlp}`,
};

function holdersOf(context: Context, actor: Actor) {
  return reportsOn(context, actor)
    .select(['id', 'ioc_count'])
    .where('ioc_count', '>', 0)
    .orderBy('published_at', 'desc')
    .orderBy('public_id')
    .execute();
}

function heldBy(context: Context, reportId: number) {
  return readableHoldings(context).where('reports.id', '=', reportId).orderBy('ioc.position');
}

/** Newest report first. It steps over whole reports by their counts, so any page is quick. */
export async function heldIocs(
  context: Context,
  actor: Actor,
  { offset, size }: Pick<ListRequest, 'offset' | 'size'>,
): Promise<IocPage> {
  const holdings: Holding[] = [];
  let totalCount = 0;
  for (const report of await holdersOf(context, actor)) {
    const skipped = Math.max(0, offset - totalCount);
    totalCount += report.ioc_count;
    if (skipped >= report.ioc_count || holdings.length >= size) continue;
    const rest = heldBy(context, report.id).limit(size - holdings.length);
    holdings.push(...(await rest.offset(skipped).execute()));
  }
  const content = await rowsOf(
    context,
    holdings.map((holding) => ({ original: '', reason: 'EXACT', holding })),
  );
  return { totalCount, content: content.map(wireIoc) };
}

export async function heldIocsCsv(context: Context, actor: Actor): Promise<Response> {
  const holders = await holdersOf(context, actor);
  async function* batches() {
    for (const { id } of holders) {
      for (let after: number | undefined = -1; after !== undefined; await letOthersRun()) {
        const rows: (Holding & { tlp: Tlp; position: number })[] = await heldBy(context, id)
          .select(['tlp', 'ioc.position'])
          .where('ioc.position', '>', after)
          .limit(EXPORT_BATCH)
          .execute();
        yield rows;
        after = rows[EXPORT_BATCH - 1]?.position;
      }
    }
  }
  return csvDownload(`${actor.tag}-iocs.csv`, COLUMNS, batches());
}
