import {
  compileTextQuery,
  fold,
  isSingleCompound,
  textQueryOf,
  type TextQuery,
} from '@farwatch/domain';
import type { FacetCount } from '../engine';
import type { Bitset } from './bitset';
import { Leaders } from './firstInOrder';
import { KeywordCodes } from './keywordCodes';

function offerPresent(
  totals: Uint32Array,
  leaders: Leaders,
  isWanted: (code: number) => boolean,
): void {
  for (let code = 0, least = 1; code < totals.length; code++) {
    if ((totals[code] ?? 0) < least || !isWanted(code)) continue;
    leaders.offer(code);
    least = Math.max(1, leaders.leastRank);
  }
}

/** One keyword field of every record, in memory. */
export class KeywordColumn {
  readonly codes = new KeywordCodes();
  private readonly values: string[] = [];
  private readonly folded: string[] = [];
  /** The code of the first spelling that folds to a text. */
  private readonly firstSpellings = new Map<string, number>();
  /** By that code, those of the other spellings, for the few values that have any. */
  private readonly otherSpellings = new Map<number, number[]>();

  get codeCount(): number {
    return this.values.length;
  }

  addValue(value: string): void {
    const folded = fold(value);
    const first = this.firstSpellings.get(folded);
    if (first === undefined) this.firstSpellings.set(folded, this.codeCount);
    else
      this.otherSpellings.set(first, [...(this.otherSpellings.get(first) ?? []), this.codeCount]);
    this.values.push(value);
    this.folded.push(folded);
  }

  equalTo(values: readonly string[], capacity: number, fromId: number): Bitset {
    const codes = values
      .flatMap((value) => this.firstSpellings.get(fold(value)) ?? [])
      .flatMap((first) => [first, ...(this.otherSpellings.get(first) ?? [])]);
    return this.codes.holding(codes, this.codeCount, capacity, fromId);
  }

  matching(query: TextQuery, capacity: number, fromId: number): Bitset {
    if (query.kind === 'words' && query.compounds.length > 0 && !isSingleCompound(query)) {
      // As in full text, a phrase's compounds may be in any of the field's values.
      return query.compounds
        .map(({ whole }) => this.matching(textQueryOf(whole, true), capacity, fromId))
        .reduce((a, b) => a.and(b), this.matching({ ...query, compounds: [] }, capacity, fromId));
    }
    const find = compileTextQuery(query);
    const codes: number[] = [];
    this.folded.forEach((value, code) => find(value).length > 0 && codes.push(code));
    return this.codes.holding(codes, this.codeCount, capacity, fromId);
  }

  /** The commonest values among the records. Each is shown in its commonest spelling there. */
  count(records: Bitset, limit: number, matching?: TextQuery): FacetCount[] {
    const totals = this.codes.count(records, this.codeCount);
    const shown = this.joinSpellings(totals);
    const totalOf = (code: number): number => totals[code] ?? 0;
    const foldedOf = (code: number): string => this.folded[code] ?? '';
    const leaders = new Leaders(
      limit,
      (a, b) => totalOf(b) - totalOf(a) || (foldedOf(a) < foldedOf(b) ? -1 : 1),
      totalOf,
    );
    const find = matching && compileTextQuery(matching);
    offerPresent(totals, leaders, (code) => !find || find(foldedOf(code)).length > 0);
    return leaders
      .inOrder()
      .map((code) => ({ value: this.values[shown.get(code) ?? code] ?? '', count: totalOf(code) }));
  }

  /** Moves each value's counts to its first spelling, and gives the spelling that had most. */
  private joinSpellings(counts: Uint32Array): Map<number, number> {
    const countOf = (code: number): number => counts[code] ?? 0;
    const spelling = (code: number): string => this.values[code] ?? '';
    const preferred = (a: number, b: number): number =>
      (countOf(a) === countOf(b) ? spelling(a) < spelling(b) : countOf(a) > countOf(b)) ? a : b;
    const shown = new Map<number, number>();
    for (const [first, others] of this.otherSpellings) {
      shown.set(first, others.reduce(preferred, first));
      for (const other of others) {
        counts[first] = countOf(first) + countOf(other);
        counts[other] = 0;
      }
    }
    return shown;
  }
}
