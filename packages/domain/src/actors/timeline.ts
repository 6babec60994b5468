/** Reports go by their own date, and sightings by the day they were first seen. */
export interface ActivityMonth {
  /** `YYYY-MM` */
  readonly month: string;
  readonly reports: number;
  readonly sightings: number;
}

const YEAR = 12;
/** One mistyped year must not flatten the rest of a chart. */
const MOST_MONTHS = 25 * YEAR;

const indexOf = (month: string): number =>
  Number(month.slice(0, 4)) * YEAR + Number(month.slice(5, 7)) - 1;

const monthAt = (index: number): string =>
  `${Math.floor(index / YEAR)}-${String((index % YEAR) + 1).padStart(2, '0')}`;

/** Every month up to today's, quiet ones too: twelve, or as many as reach back to the first active. */
export function timelineOf(
  active: readonly ActivityMonth[],
  today: string,
  span: 'year' | 'all',
): ActivityMonth[] {
  const last = indexOf(today);
  const byIndex = new Map(active.map((entry) => [indexOf(entry.month), entry]));
  const inReach = [...byIndex.keys()].filter((index) => index > last - MOST_MONTHS);
  const first = Math.min(last - YEAR + 1, ...(span === 'all' ? inReach : []));
  return Array.from(
    { length: last - first + 1 },
    (_, offset) =>
      byIndex.get(first + offset) ?? { month: monthAt(first + offset), reports: 0, sightings: 0 },
  );
}

export function totalOf(months: readonly ActivityMonth[], of: 'reports' | 'sightings'): number {
  return months.reduce((sum, month) => sum + month[of], 0);
}
