import { dayOrderOf, parseDate, type DayOrder } from '../../dates';

const ORDERS = ['day first', 'month first'] as const;

interface Problem {
  readonly place: string;
  readonly reason: string;
}

/** The latest of a list's dates, kept for both readings of `01/02/2024` until one is proven. */
export class LatestDate {
  private readonly latest = { 'day first': '', 'month first': '' };
  private readonly proven = new Set<DayOrder | null>();
  private previous = '';
  private firstAmbiguous?: Problem;
  private firstUnread?: Problem;

  add(text: string, place: string): void {
    if (text === this.previous) return;
    this.previous = text;
    const date = parseDate(text);
    const isAmbiguous = date.error !== undefined && date.isAmbiguous;
    if (isAmbiguous) this.firstAmbiguous ??= { place, reason: date.error };
    else if (date.error !== undefined) this.firstUnread ??= { place, reason: date.error };
    this.proven.add(dayOrderOf(text));
    for (const order of ORDERS) {
      const iso = (isAmbiguous ? parseDate(text, order) : date).iso ?? '';
      if (iso > this.latest[order]) this.latest[order] = iso;
    }
  }

  settle(): { iso?: string; problem?: Problem } {
    const [order = 'day first', other] = ORDERS.filter((one) => this.proven.has(one));
    const isSettled = this.proven.has(order) && !other;
    if (isSettled || this.latest['day first'] === this.latest['month first']) {
      return this.latest[order] ? { iso: this.latest[order] } : { problem: this.firstUnread };
    }
    return { problem: this.firstAmbiguous };
  }
}
