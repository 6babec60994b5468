import { DAY_MS } from '../../database/times';

export interface Calendar {
  /** Midnight UTC, that many days ago. A fraction reaches back into the day before. */
  instant(daysAgo: number): string;
  /** YYYY-MM-DD. */
  day(daysAgo: number): string;
}

/** Counts from midnight, so that nothing lies in the future and the hour changes nothing. */
export function calendarFrom(today: Date): Calendar {
  const midnight = Math.floor(today.getTime() / DAY_MS) * DAY_MS;
  const instant = (daysAgo: number): string =>
    new Date(midnight - Math.round(daysAgo * 1440) * 60_000).toISOString();
  return { instant, day: (daysAgo) => instant(daysAgo).slice(0, 10) };
}
