import {
  compileTextQuery,
  fold,
  isSingleCompound,
  textQueryOf,
  type TextQuery,
} from '@farwatch/domain';
import type { FacetCount } from '../engine';
import { Bitset } from './bitset';
import { CHUNK_BITS, CHUNK_SIZE } from './indexFile';

const OFFSET_MASK = CHUNK_SIZE - 1;

/** One keyword field of every record, in memory. */
export class KeywordColumn {
  readonly chunks: (Uint32Array | undefined)[] = [];
  private readonly values: string[] = [];
  private readonly folded: string[] = [];
  /** The codes of the spellings that fold to the same text. */
  private readonly spellings = new Map<string, number[]>();

  get codeCount(): number {
    return this.values.length;
  }

  addValue(value: string): void {
    const folded = fold(value);
    this.spellings.set(folded, [...(this.spellings.get(folded) ?? []), this.values.length]);
    this.values.push(value);
    this.folded.push(folded);
  }

  equalTo(values: readonly string[], capacity: number): Bitset {
    return this.holding(
      values.flatMap((value) => this.spellings.get(fold(value)) ?? []),
      capacity,
    );
  }

  matching(query: TextQuery, capacity: number): Bitset {
    if (query.kind === 'words' && query.compounds.length > 0 && !isSingleCompound(query)) {
      // As in full text, a phrase's compounds may be in any of the field's values.
      return query.compounds
        .map(({ whole }) => this.matching(textQueryOf(whole, true), capacity))
        .reduce((a, b) => a.and(b), this.matching({ ...query, compounds: [] }, capacity));
    }
    const find = compileTextQuery(query);
    const codes: number[] = [];
    this.folded.forEach((value, code) => find(value).length > 0 && codes.push(code));
    return this.holding(codes, capacity);
  }

  /** The commonest values among the records. Each is shown in its commonest spelling there. */
  count(records: Bitset, limit: number, matching?: TextQuery): FacetCount[] {
    const counts = this.countCodes(records);
    const find = matching && compileTextQuery(matching);
    const totals: { count: number; folded: string; codes: number[] }[] = [];
    for (const [folded, codes] of this.spellings) {
      let count = 0;
      for (const code of codes) count += counts[code] ?? 0;
      if (count > 0 && (!find || find(folded).length > 0)) totals.push({ count, folded, codes });
    }
    const spelling = (code: number): string => this.values[code] ?? '';
    const isPreferred = (a: number, b: number): boolean =>
      counts[a] === counts[b] ? spelling(a) < spelling(b) : (counts[a] ?? 0) > (counts[b] ?? 0);
    const least = Uint32Array.from(totals, ({ count }) => count).sort()[totals.length - limit] ?? 0;
    return totals
      .filter(({ count }) => count >= least)
      .sort((a, b) => b.count - a.count || (a.folded < b.folded ? -1 : 1))
      .slice(0, limit)
      .map(({ count, codes }) => ({
        value: spelling(codes.reduce((a, b) => (isPreferred(a, b) ? a : b))),
        count,
      }));
  }

  private countCodes(records: Bitset): Uint32Array {
    const counts = new Uint32Array(this.codeCount);
    this.chunks.forEach((entries, chunk) => {
      const base = chunk << CHUNK_BITS;
      if (!entries || !records.hasAnyIn(base, CHUNK_SIZE)) return;
      for (let index = 0; index < entries.length; index++) {
        const entry = entries[index] ?? 0;
        const code = entry >>> CHUNK_BITS;
        if (records.has(base + (entry & OFFSET_MASK))) counts[code] = (counts[code] ?? 0) + 1;
      }
    });
    return counts;
  }

  private holding(codes: readonly number[], capacity: number): Bitset {
    const found = new Bitset(capacity);
    if (codes.length === 0) return found;
    const isWanted = new Uint8Array(this.codeCount);
    for (const code of codes) isWanted[code] = 1;
    this.chunks.forEach((entries, chunk) => {
      const base = chunk << CHUNK_BITS;
      for (let index = 0; entries && index < entries.length; index++) {
        const entry = entries[index] ?? 0;
        if (isWanted[entry >>> CHUNK_BITS]) found.add(base + (entry & OFFSET_MASK));
      }
    });
    return found;
  }
}
