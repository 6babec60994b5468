import { WIDGET_SIZES, type WidgetData, type WidgetSettings } from '@farwatch/domain';
import type { Context } from '../../http/context';
import type { Dates } from './selection';

/** As many as the tallest widget shows, so that resizing needs no request. */
export const MOST_ROWS = WIDGET_SIZES.height.max - 2;

export interface WidgetJob extends Omit<WidgetSettings, 'dates'> {
  readonly dates: Dates;
  readonly isSinceLastVisit: boolean;
  readonly lastVisitAt: string | null;
}

export type ComputeWidget = (context: Context, job: WidgetJob) => Promise<WidgetData>;

/** Sources often give a day alone, or reach us hours late, so their dates count from the visit's day. */
export function isDatedSince(date: string | null | undefined, visitAt: string | null): boolean {
  return Boolean(date && visitAt && date >= visitAt.slice(0, 10));
}
