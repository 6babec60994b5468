// Times are stored as ISO 8601 text, which compares in the order of time.

export const MINUTE_MS = 60_000;
export const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;

export function timeAfter(now: Date, spanMs: number): string {
  return new Date(now.getTime() + spanMs).toISOString();
}

export function timeBefore(now: Date, spanMs: number): string {
  return timeAfter(now, -spanMs);
}
