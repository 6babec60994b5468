import { dayOrderOf, parseDate, type DayOrder } from '../../dates';

const ORDERS = ['day first', 'month first'] as const;

/** The latest of a list's dates, kept for both readings of `01/02/2024` until one is proven. */
export class LatestDate {
  private readonly latest = { 'day first': '', 'month first': '' };
  private readonly proven = new Set<DayOrder | null>();
  private previous = '';
  private firstAmbiguous?: { place: string; reason: string };

  add(text: string, place: string): void {
    if (text === this.previous) return;
    this.previous = text;
    const date = parseDate(text);
    const isAmbiguous = date.error !== undefined && date.isAmbiguous;
    if (isAmbiguous) this.firstAmbiguous ??= { place, reason: date.error };
    this.proven.add(dayOrderOf(text));
    for (const order of ORDERS) {
      const iso = (isAmbiguous ? parseDate(text, order) : date).iso ?? '';
      if (iso > this.latest[order]) this.latest[order] = iso;
    }
  }

  settle(): { iso?: string; problem?: { place: string; reason: string } } {
    const [order = 'day first', other] = ORDERS.filter((one) => this.proven.has(one));
    const isSettled = this.proven.has(order) && !other;
    if (isSettled || this.latest['day first'] === this.latest['month first']) {
      return { iso: this.latest[order] || undefined };
    }
    return { problem: this.firstAmbiguous };
  }
}
