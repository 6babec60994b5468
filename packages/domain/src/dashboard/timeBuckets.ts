const DAY_MS = 86_400_000;
const MOST_BUCKETS = 32;

/** Days as yyyy-MM-dd, both included. */
export interface TimeBucket {
  readonly from: string;
  readonly to: string;
  readonly label: string;
}

interface Unit {
  label(day: string): string;
  /** The start of the bucket after the one that holds this day. */
  next(day: Date): number;
}

const months = (count: number, label: Unit['label']): Unit => ({
  label,
  next(day) {
    const month = day.getUTCFullYear() * 12 + day.getUTCMonth();
    return new Date(0).setUTCFullYear(0, (Math.floor(month / count) + 1) * count);
  },
});

const UNITS: readonly Unit[] = [
  { label: String, next: (day) => day.getTime() + DAY_MS },
  { label: String, next: (day) => day.getTime() + (7 - ((day.getUTCDay() + 6) % 7)) * DAY_MS },
  months(1, (day) => day.slice(0, 7)),
  months(3, (day) => `${day.slice(0, 4)}-Q${Math.ceil(Number(day.slice(5, 7)) / 3)}`),
  ...[1, 10, 100, 1000].map((years) => months(12 * years, (day) => day.slice(0, 4))),
];

const dayOf = (time: number): string => new Date(time).toISOString().slice(0, 10);

/** Days, weeks from Monday, months, quarters or years: the finest that gives few enough. The ends are cut to fit. */
export function timeBuckets(firstDay: string, lastDay: string): TimeBucket[] {
  const end = Date.parse(lastDay);
  for (const unit of UNITS) {
    const buckets: TimeBucket[] = [];
    let start = Date.parse(firstDay);
    while (start <= end && buckets.length < MOST_BUCKETS) {
      const [from, next] = [dayOf(start), unit.next(new Date(start))];
      const to = dayOf(Math.min(next - DAY_MS, end));
      buckets.push({ from, to, label: unit.label(from) });
      start = next;
    }
    if (start > end) return buckets;
  }
  return [];
}
