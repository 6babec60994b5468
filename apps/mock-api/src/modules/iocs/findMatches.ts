import {
  coveringRanges,
  hostOf,
  parentDomains,
  type Indicator,
  type IocMatchReason,
  type IocStatus,
} from '@farwatch/domain';
import { batchesOf, groupBy } from '../../database/batches';
import { compareText } from '../../database/compareText';
import type { Context } from '../../http/context';
import { say } from '../../i18n/message';
import { Refusal } from '../../refusal';
import { readableReports } from '../reports/visibility';
import { HOLDER_COLUMNS, type Holding, type Match } from './rows';
import { storedIocs, storedPrefixLengths, type StoredIoc } from './storedIocs';

type Reader = Pick<Context, 'db' | 'viewer'>;

export interface Finding {
  readonly indicator: Indicator;
  /** The closest kind of match first, then the newest report. */
  readonly matches: readonly Match[];
  /** No report that the viewer may read calls it hostile, and one in another subscription does. */
  readonly isOutsideSubscription: boolean;
}

/** The stored values that would answer for an indicator. */
export function candidatesFor(
  indicator: Indicator,
  prefixLengths: ReadonlySet<number>,
): [value: string, reason: IocMatchReason][] {
  const candidates = new Map<string, IocMatchReason>([[indicator.value, 'EXACT']]);
  const add = (reason: IocMatchReason, values: readonly string[]): void => {
    for (const value of values) if (!candidates.has(value)) candidates.set(value, reason);
  };
  const host = hostOf(indicator) ?? indicator;
  add('URL_HOST', [host.value]);
  add('INSIDE_RANGE', coveringRanges(host, prefixLengths));
  add('PARENT_DOMAIN', host.type === 'domain' ? parentDomains(host.value) : []);
  return [...candidates];
}

/** The newest report first. */
async function holdingsAmong(reader: Reader, iocs: readonly StoredIoc[]): Promise<Holding[]> {
  const byReport = groupBy(iocs, ({ report_id }) => report_id);
  const holdings: Holding[] = [];
  for (const ids of batchesOf(byReport.keys())) {
    const reports = await readableReports(reader)
      .select(['reports.id', ...HOLDER_COLUMNS])
      .where('reports.id', 'in', ids)
      .execute();
    for (const report of reports) {
      // Two spreads in one object take V8's slow path.
      for (const ioc of byReport.get(report.id) ?? [])
        holdings.push(Object.assign({}, ioc, report));
    }
  }
  return holdings.sort(
    (a, b) => compareText(b.published_at, a.published_at) || compareText(a.public_id, b.public_id),
  );
}

/** Customer-specific reports are left out: another customer must not learn that they exist. */
async function hostileInAnySubscription(
  { db }: Reader,
  iocs: readonly StoredIoc[],
): Promise<Set<string>> {
  const byReport = groupBy(
    iocs.filter(({ is_benign }) => !is_benign),
    ({ report_id }) => report_id,
  );
  const hostile = new Set<string>();
  for (const ids of batchesOf(byReport.keys())) {
    const shared = await db
      .selectFrom('report_subscriptions')
      .select('report_id')
      .distinct()
      .where('report_id', 'in', ids)
      .execute();
    for (const { report_id } of shared) {
      for (const { value } of byReport.get(report_id) ?? []) hostile.add(value);
    }
  }
  return hostile;
}

/** Refuses when there are more than `mostMatches` in all. */
export async function findMatches(
  reader: Reader,
  indicators: readonly Indicator[],
  mostMatches = Infinity,
): Promise<Finding[]> {
  const prefixLengths = await storedPrefixLengths(reader.db);
  const candidates = indicators.map((indicator) => candidatesFor(indicator, prefixLengths));
  const stored = await storedIocs(reader.db, new Set(candidates.flat().map(([value]) => value)));
  const holdings = await holdingsAmong(reader, stored);
  const readable = new Set(holdings.map(({ report_id }) => report_id));
  const withheld = await hostileInAnySubscription(
    reader,
    stored.filter(({ report_id }) => !readable.has(report_id)),
  );
  const byValue = groupBy(holdings, ({ value }) => value);

  let count = 0;
  return indicators.map((indicator, index) => {
    const own = candidates[index] ?? [];
    const matches = own.flatMap(([value, reason]) =>
      (byValue.get(value) ?? []).map((holding) => ({
        original: indicator.original,
        reason,
        holding,
      })),
    );
    if ((count += matches.length) > mostMatches) {
      const message = say('iocs:tooManyMatches', { count: mostMatches });
      throw new Refusal('TOO_LARGE', message);
    }
    const isKnownHostile = matches.some(({ holding }) => !holding.is_benign);
    return {
      indicator,
      matches,
      isOutsideSubscription: !isKnownHostile && own.some(([value]) => withheld.has(value)),
    };
  });
}

/** `warnings` are the warninglists that cover the indicator. */
export function statusOf(
  { matches, isOutsideSubscription }: Finding,
  warnings: readonly string[],
): IocStatus {
  if (matches.some(({ holding }) => !holding.is_benign)) return 'MATCHED';
  if (isOutsideSubscription) return 'OUTSIDE_SUBSCRIPTION';
  return matches.length > 0 || warnings.length > 0 ? 'BENIGN' : 'UNKNOWN';
}
