const DAY_MS = 86_400_000;
const MOST_BUCKETS = 32;
/** CVEs go back to the 1980s, and a handful of decades would show no trend. */
const MOST_YEARS = 60;

/** Days as yyyy-MM-dd, both included. */
export interface TimeBucket {
  readonly from: string;
  readonly to: string;
  readonly label: string;
}

interface Unit {
  readonly most?: number;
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

const years = (count: number): Unit => months(12 * count, (day) => day.slice(0, 4));

const UNITS: readonly Unit[] = [
  { label: String, next: (day) => day.getTime() + DAY_MS },
  { label: String, next: (day) => day.getTime() + (7 - ((day.getUTCDay() + 6) % 7)) * DAY_MS },
  months(1, (day) => day.slice(0, 7)),
  months(3, (day) => `${day.slice(0, 4)}-Q${Math.ceil(Number(day.slice(5, 7)) / 3)}`),
  { ...years(1), most: MOST_YEARS },
  ...[10, 100, 1000].map(years),
];

const dayOf = (time: number): string => new Date(time).toISOString().slice(0, 10);

/** Days, weeks from Monday, months, quarters or years: the finest that gives few enough. The ends are cut to fit. */
export function timeBuckets(firstDay: string, lastDay: string): TimeBucket[] {
  const end = Date.parse(lastDay);
  for (const unit of UNITS) {
    const buckets: TimeBucket[] = [];
    let start = Date.parse(firstDay);
    while (start <= end && buckets.length < (unit.most ?? MOST_BUCKETS)) {
      const [from, next] = [dayOf(start), unit.next(new Date(start))];
      const to = dayOf(Math.min(next - DAY_MS, end));
      buckets.push({ from, to, label: unit.label(from) });
      start = next;
    }
    if (start > end) return buckets;
  }
  return [];
}
