import type { IocMatchReason } from '@farwatch/api-client/contract';
import { coveringRanges, hostOf, parentDomains, type Indicator } from '@farwatch/domain';
import { batchesOf, groupBy } from '../../database/batches';
import type { Context } from '../../http/context';
import { readableHoldings, type Holding, type Match } from './rows';

const VALUES_PER_QUERY = 2000;

export interface Finding {
  readonly indicator: Indicator;
  /** The closest kind of match first, then the newest report. */
  readonly matches: readonly Match[];
  /** No report that the viewer may read calls it hostile, and one in another subscription does. */
  readonly isOutsideSubscription: boolean;
}

/** The stored values that would answer for an indicator. */
function candidatesFor(indicator: Indicator): Map<string, IocMatchReason> {
  const candidates = new Map<string, IocMatchReason>([[indicator.value, 'EXACT']]);
  const add = (reason: IocMatchReason, values: readonly string[]): void => {
    for (const value of values) if (!candidates.has(value)) candidates.set(value, reason);
  };
  const host = hostOf(indicator) ?? indicator;
  add('URL_HOST', [host.value]);
  add('INSIDE_RANGE', coveringRanges(host));
  add('PARENT_DOMAIN', host.type === 'domain' ? parentDomains(host.value) : []);
  return candidates;
}

/** Customer-specific reports are left out: another customer must not learn that they exist. */
async function hostileInAnySubscription(
  { db }: Context,
  values: readonly string[],
): Promise<string[]> {
  const rows = await db
    .selectFrom('report_iocs as ioc')
    .select('value')
    .distinct()
    .where('value', 'in', values)
    .where('is_benign', '=', 0)
    .where(({ exists, selectFrom }) =>
      exists(
        selectFrom('report_subscriptions as readers')
          .select('readers.report_id')
          .whereRef('readers.report_id', '=', 'ioc.report_id'),
      ),
    )
    .execute();
  return rows.map(({ value }) => value);
}

export async function findMatches(
  context: Context,
  indicators: readonly Indicator[],
): Promise<Finding[]> {
  const candidates = indicators.map(candidatesFor);
  const holdings: Holding[][] = [];
  const hostile = new Set<string>();
  for (const values of batchesOf(
    new Set(candidates.flatMap((some) => [...some.keys()])),
    VALUES_PER_QUERY,
  )) {
    holdings.push(
      await readableHoldings(context)
        .where('ioc.value', 'in', values)
        .orderBy('published_at', 'desc')
        .orderBy('public_id')
        .execute(),
    );
    for (const value of await hostileInAnySubscription(context, values)) hostile.add(value);
  }
  const byValue = groupBy(holdings.flat(), ({ value }) => value);

  return indicators.map((indicator, index) => {
    const own = [...(candidates[index] ?? [])];
    const matches = own.flatMap(([value, reason]) =>
      (byValue.get(value) ?? []).map((holding) => ({
        original: indicator.original,
        reason,
        holding,
      })),
    );
    const isKnownHostile = matches.some(({ holding }) => !holding.is_benign);
    return {
      indicator,
      matches,
      isOutsideSubscription: !isKnownHostile && own.some(([value]) => hostile.has(value)),
    };
  });
}
