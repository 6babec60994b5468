import type { Condition } from '../engine';
import type { Layout } from '../layouts';
import { Bitset } from './bitset';
import type { ColumnStore } from './columnStore';
import type { FullText } from './fullText';

/** Turns the conditions of one search into sets of records. */
export class Evaluation {
  /** Ranking asks again for what matching has found. */
  private readonly leaves = new Map<string, Bitset>();
  private readonly live: Bitset;

  constructor(
    readonly layout: Layout,
    readonly columns: ColumnStore,
    readonly fullText: FullText,
    /** The caller discards the records before this one, so they need not be looked at. */
    private readonly fromId: number,
  ) {
    this.live = columns.live.from(fromId);
  }

  recordsMeeting(condition: Condition): Bitset {
    const { live } = this;
    this.fullText.checkDeadline();
    switch (condition.kind) {
      case 'and': {
        const [first = live, ...rest] = condition.children.map((one) => this.recordsMeeting(one));
        return rest.reduce((a, b) => a.and(b), first);
      }
      case 'or':
        return this.union(condition.children.map((child) => this.recordsMeeting(child)));
      case 'not':
        return live.without(this.recordsMeeting(condition.child));
      case 'interval':
        return this.columns.between(condition.field, condition.min, condition.max, this.fromId);
      case 'oneOf':
        return this.columns
          .keywords(condition.field)
          .equalTo(condition.values, live.capacity, this.fromId);
      case 'ids':
        return this.recordsAmong(condition.ids);
      case 'text':
        return this.recordsWithText(condition);
    }
  }

  recordsAmong(ids: Iterable<number>): Bitset {
    const found = new Bitset(this.live.capacity, this.fromId);
    for (const id of ids) found.add(id);
    return found.and(this.live);
  }

  private recordsWithText(condition: Extract<Condition, { kind: 'text' }>): Bitset {
    const { fields, query } = condition;
    const key = JSON.stringify(condition);
    const isFullText = (field: string): boolean => field in this.layout.text;
    const inFullText = fields.filter(isFullText);
    const found =
      this.leaves.get(key) ??
      this.union([
        ...(inFullText.length > 0 ? [this.fullText.find(inFullText, query)] : []),
        ...fields
          .filter((field) => !isFullText(field))
          .map((field) =>
            this.columns.keywords(field).matching(query, this.live.capacity, this.fromId),
          ),
      ]);
    this.leaves.set(key, found);
    return found;
  }

  private union([first, ...rest]: readonly Bitset[]): Bitset {
    return rest.reduce((a, b) => a.or(b), first ?? new Bitset(this.live.capacity, this.fromId));
  }
}
