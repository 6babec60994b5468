import { timelineOf, totalOf, type ActorRecord } from '@farwatch/domain';
import type { Series } from './MonthBars';

/** Those that have anything to show. */
export function seriesOf({ months }: Pick<ActorRecord, 'months'>): Series[] {
  return (['reports', 'sightings'] as const).filter((series) => totalOf(months, series) > 0);
}

/** The last year, unless that would hide most of a series. */
export function tellingSpan(record: Pick<ActorRecord, 'months' | 'today'>): 'year' | 'all' {
  const year = timelineOf(record.months, record.today, 'year');
  const isRecent = (series: Series): boolean =>
    2 * totalOf(year, series) >= totalOf(record.months, series);
  return seriesOf(record).every(isRecent) ? 'year' : 'all';
}
