/** Both ends are included. For dates they are milliseconds since 1970 in UTC. */
export interface Interval {
  readonly min: number;
  readonly max: number;
}

const DATE =
  /^(\d{4})(?:-(\d\d)(?:-(\d\d)(?:[T ](\d\d):(\d\d)(?::(\d\d)(?:\.(\d{1,3}))?)?Z?)?)?)?$/i;

function utc([year = 0, month = 1, day = 1, ...time]: readonly number[]): Date {
  const [hour = 0, minute = 0, second = 0, millisecond = 0] = time;
  const date = new Date(0);
  date.setUTCFullYear(year, month - 1, day);
  date.setUTCHours(hour, minute, second, millisecond);
  return date;
}

/** All the time that a date covers: `2026-03` is that month, and `2026-03-01` that day, in UTC. */
export function periodOf(text: string): Interval | null {
  const found = DATE.exec(text.trim());
  if (!found) return null;
  const parts = found
    .slice(1)
    .filter((part) => part !== undefined)
    .map((part, index) => Number(index === 6 ? part.padEnd(3, '0') : part));
  const start = utc(parts);
  const readBack = start.toISOString().split(/\D/).map(Number);
  if (parts.some((part, index) => part !== readBack[index])) return null;
  const next = utc(parts.map((part, index) => (index === parts.length - 1 ? part + 1 : part)));
  return { min: start.getTime(), max: next.getTime() - 1 };
}
