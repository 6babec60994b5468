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

/** It adds each record's bit without testing it, since a branch here is mostly mispredicted. */
function countChunk(
  entries: Uint32Array,
  words: Uint32Array,
  firstWord: number,
  counts: Uint32Array,
): void {
  for (let index = 0; index < entries.length; index++) {
    const entry = entries[index] ?? 0;
    const code = entry >>> CHUNK_BITS;
    const word = words[firstWord + ((entry & OFFSET_MASK) >>> 5)] ?? 0;
    counts[code] = (counts[code] ?? 0) + ((word >>> (entry & 31)) & 1);
  }
}

/** One keyword field of every record, in memory. */
export class KeywordColumn {
  readonly chunks: (Uint32Array | undefined)[] = [];
  private readonly values: string[] = [];
  private readonly folded: string[] = [];
  /** The codes of the spellings that fold to the same text. */
  private readonly spellings = new Map<string, number[]>();
  /** For each code, the first of those. */
  private readonly firstSpellings: number[] = [];

  get codeCount(): number {
    return this.values.length;
  }

  addValue(value: string): void {
    const folded = fold(value);
    const codes = [...(this.spellings.get(folded) ?? []), this.codeCount];
    this.spellings.set(folded, codes);
    this.firstSpellings.push(codes[0] ?? 0);
    this.values.push(value);
    this.folded.push(folded);
  }

  equalTo(values: readonly string[], capacity: number, fromId: number): Bitset {
    return this.holding(
      values.flatMap((value) => this.spellings.get(fold(value)) ?? []),
      capacity,
      fromId,
    );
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
    return this.holding(codes, capacity, fromId);
  }

  /** The commonest values among the records. Each is shown in its commonest spelling there. */
  count(records: Bitset, limit: number, matching?: TextQuery): FacetCount[] {
    const counts = this.countCodes(records);
    const totals = new Uint32Array(this.codeCount);
    this.firstSpellings.forEach((first, code) => {
      totals[first] = (totals[first] ?? 0) + (counts[code] ?? 0);
    });
    const find = matching && compileTextQuery(matching);
    const present: number[] = [];
    totals.forEach((total, code) => {
      if (total > 0 && (!find || find(this.folded[code] ?? '').length > 0)) present.push(code);
    });

    const totalOf = (code: number): number => totals[code] ?? 0;
    const foldedOf = (code: number): string => this.folded[code] ?? '';
    const spelling = (code: number): string => this.values[code] ?? '';
    const preferred = (a: number, b: number): number =>
      (counts[a] === counts[b] ? spelling(a) < spelling(b) : (counts[a] ?? 0) > (counts[b] ?? 0))
        ? a
        : b;
    const least = new Uint32Array(present.map(totalOf)).sort()[present.length - limit] ?? 0;
    return present
      .filter((code) => totalOf(code) >= least)
      .sort((a, b) => totalOf(b) - totalOf(a) || (foldedOf(a) < foldedOf(b) ? -1 : 1))
      .slice(0, limit)
      .map((code) => ({
        value: spelling((this.spellings.get(foldedOf(code)) ?? []).reduce(preferred, code)),
        count: totalOf(code),
      }));
  }

  private countCodes(records: Bitset): Uint32Array {
    const counts = new Uint32Array(this.codeCount);
    this.chunks.forEach((entries, chunk) => {
      const base = chunk << CHUNK_BITS;
      if (entries && records.hasAnyIn(base, CHUNK_SIZE))
        countChunk(entries, records.words, base >>> 5, counts);
    });
    return counts;
  }

  private holding(codes: readonly number[], capacity: number, fromId: number): Bitset {
    const found = new Bitset(capacity, fromId);
    if (codes.length === 0) return found;
    const isWanted = new Uint8Array(this.codeCount);
    for (const code of codes) isWanted[code] = 1;
    this.chunks.forEach((entries, chunk) => {
      const base = chunk << CHUNK_BITS;
      if (base + CHUNK_SIZE <= fromId) return;
      for (let index = 0; entries && index < entries.length; index++) {
        const entry = entries[index] ?? 0;
        if (isWanted[entry >>> CHUNK_BITS]) found.add(base + (entry & OFFSET_MASK));
      }
    });
    return found;
  }
}
