const DAY_MS = 86_400_000;
const MOST_BUCKETS = 32;

/** Days as yyyy-MM-dd, both included. */
export interface TimeBucket {
  readonly from: string;
  readonly to: string;
  readonly label: string;
}

interface Unit {
  readonly labelLength: number;
  /** The start of the bucket after the one that holds this day. */
  next(day: Date): number;
}

const years = (count: number): Unit => ({
  labelLength: 4,
  next: (day) => new Date(0).setUTCFullYear((Math.floor(day.getUTCFullYear() / count) + 1) * count),
});

const UNITS: readonly Unit[] = [
  { labelLength: 10, next: (day) => day.getTime() + DAY_MS },
  { labelLength: 10, next: (day) => day.getTime() + (7 - ((day.getUTCDay() + 6) % 7)) * DAY_MS },
  {
    labelLength: 7,
    next: (day) => new Date(0).setUTCFullYear(day.getUTCFullYear(), day.getUTCMonth() + 1),
  },
  ...[1, 10, 100, 1000].map(years),
];

const dayOf = (time: number): string => new Date(time).toISOString().slice(0, 10);

/** Days, weeks from Monday, months or years: the finest that gives few enough. The ends are cut to fit. */
export function timeBuckets(firstDay: string, lastDay: string): TimeBucket[] {
  const end = Date.parse(lastDay);
  for (const unit of UNITS) {
    const buckets: TimeBucket[] = [];
    let start = Date.parse(firstDay);
    while (start <= end && buckets.length < MOST_BUCKETS) {
      const [from, next] = [dayOf(start), unit.next(new Date(start))];
      const to = dayOf(Math.min(next - DAY_MS, end));
      buckets.push({ from, to, label: from.slice(0, unit.labelLength) });
      start = next;
    }
    if (start > end) return buckets;
  }
  return [];
}
