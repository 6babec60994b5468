import { createHash } from 'node:crypto';
import { setImmediate as letOthersRun } from 'node:timers/promises';
import type { BlockListType } from '@farwatch/domain';
import { sql } from 'kysely';
import { readCounter } from '../../database/counters';
import { indexKey } from '../../database/indexKey';
import type { Context } from '../../http/context';
import { warninglists } from '../iocs/rows';
import { BATCH_SIZE, inBatches } from './batched';
import { fedReports } from './entitlement';

/** Stored indicators looked at by one statement, however few of them belong on the list. */
const WINDOW = 5000;

/** Changes whenever the organisation's block lists may have, and never with another's reports. */
export async function blockListState(context: Context): Promise<string> {
  const hash = createHash('sha256');
  const all = fedReports(context)
    .select(['reports.id', 'reports.digest'])
    .orderBy('reports.id')
    .limit(BATCH_SIZE);
  for await (const rows of inBatches<{ id: number; digest: string }>((last) =>
    all.where('reports.id', '>', last?.id ?? 0).execute(),
  ))
    hash.update(rows.map(({ digest }) => digest).join(''));
  return `${hash.digest('hex')} ${await readCounter(context.db, 'warninglist')}`;
}

/** Each value once, in order. One that any of the feed's reports calls benign is left off. */
export async function* blockListText(
  context: Context,
  type: BlockListType,
): AsyncGenerator<string> {
  const warningsOn = await warninglists(context.db);
  const isFed = fedReports(context)
    .select('reports.id')
    .where('reports.id', '=', sql<number>`report_iocs.report_id`);
  const key = indexKey(sql.ref('value'));
  const values = context.db.selectFrom('report_iocs').select('value').orderBy(key);
  for (let after: string | undefined = ''; after !== undefined; await letOthersRun()) {
    const rest: typeof values = values.where(key, '>', indexKey(sql.val(after)));
    const end: string | undefined = (await rest.limit(1).offset(WINDOW).executeTakeFirst())?.value;
    const rows = await (end === undefined ? rest : rest.where(key, '<=', indexKey(sql.val(end))))
      .where('type', '=', type)
      .where(({ exists }) => exists(isFed))
      .groupBy('value')
      .having(({ fn }) => fn.max('is_benign'), '=', 0)
      .execute();
    yield rows
      .filter(({ value }) => warningsOn({ type, value }).length === 0)
      .map(({ value }) => `${value}\n`)
      .join('');
    after = end;
  }
}
