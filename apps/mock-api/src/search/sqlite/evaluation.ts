import type { Condition } from '../engine';
import type { Layout } from '../layouts';
import { Bitset } from './bitset';
import type { ColumnStore } from './columnStore';
import type { FullText } from './fullText';

/** Turns the conditions of one search into sets of records. */
export class Evaluation {
  /** Ranking asks again for what matching has found. */
  private readonly leaves = new Map<string, Bitset>();

  constructor(
    readonly layout: Layout,
    readonly columns: ColumnStore,
    readonly fullText: FullText,
  ) {}

  recordsMeeting(condition: Condition): Bitset {
    const { live } = this.columns;
    switch (condition.kind) {
      case 'and':
        return condition.children.reduce(
          (found, child) => found.and(this.recordsMeeting(child)),
          live,
        );
      case 'or':
        return this.union(condition.children.map((child) => this.recordsMeeting(child)));
      case 'not':
        return live.without(this.recordsMeeting(condition.child));
      case 'interval':
        return this.columns.between(condition.field, condition.min, condition.max);
      case 'oneOf':
        return this.columns.keywords(condition.field).equalTo(condition.values, live.capacity);
      case 'ids': {
        const found = new Bitset(live.capacity);
        for (const id of condition.ids) found.add(id);
        return found.and(live);
      }
      case 'text':
        return this.recordsWithText(condition);
    }
  }

  private recordsWithText(condition: Extract<Condition, { kind: 'text' }>): Bitset {
    const { fields, query } = condition;
    const key = JSON.stringify(condition);
    const isFullText = (field: string): boolean => field in this.layout.text;
    const found =
      this.leaves.get(key) ??
      this.union([
        this.fullText.find(fields.filter(isFullText), query),
        ...fields
          .filter((field) => !isFullText(field))
          .map((field) => this.columns.keywords(field).matching(query, this.columns.live.capacity)),
      ]);
    this.leaves.set(key, found);
    return found;
  }

  private union([first, ...rest]: readonly Bitset[]): Bitset {
    return rest.reduce((a, b) => a.or(b), first ?? new Bitset(this.columns.live.capacity));
  }
}
