import { compilePattern, isSingleCompound, tokenise, type TextQuery } from '@farwatch/domain';
import type Sqlite from 'better-sqlite3';
import { batchesOf } from '../../database/batches';
import type { Collection } from '../engine';
import { LAYOUTS } from '../layouts';
import { Bitset } from './bitset';
import type { ColumnStore } from './columnStore';
import { frequencyToken, linkToken, VALUE_END, wholeToken } from './fullTextTokens';
import type { Postings } from './postings';

const TERMS_PER_MATCH = 32;
const COMMA = 44;
const ZERO = 48;

/** The only way in which text enters FTS5's syntax: as a string, where nothing is an operator. */
const phrase = (tokens: readonly string[]): string => `"${tokens.join(' ').replaceAll('"', '""')}"`;

/** FTS5 finds `abc*` and `a.b.c*` by itself. Any other pattern goes through the term table. */
function prefixExpression(pattern: string): string | null {
  const stem = pattern.slice(0, -1);
  if (!pattern.endsWith('*') || /[*?+#]/.test(stem)) return null;
  const { words, compounds } = tokenise(stem);
  const endsInWord = (compounds[0]?.whole ?? words[0]) === stem;
  // A made-up last word gives the link that ends in the stem's punctuation.
  const links = endsInWord ? compounds[0]?.links : tokenise(`${stem}x`).compounds[0]?.links;
  const tokens = (links?.map(linkToken) ?? words).join(' ');
  return `${phrase([endsInWord ? tokens : tokens.slice(0, -1)])}*`;
}

/** `abc` for the queries `abc` and `abc*`. */
function loneWordOf(query: TextQuery): string | undefined {
  if (query.kind === 'any') return undefined;
  const { words, compounds } = query.kind === 'words' ? query : tokenise(query.pattern);
  if (query.kind === 'pattern' && query.pattern !== `${words[0]}*`) return undefined;
  return words.length === 1 && compounds.length === 0 ? words[0] : undefined;
}

/** One collection's FTS5 table, as one search sees it. */
export class FullText {
  /** Ranking asks for a pattern again, in fewer fields. */
  private readonly expansions = new Map<string, string[]>();

  constructor(
    private readonly sql: (sql: string) => Sqlite.Statement,
    private readonly collection: Collection,
    private readonly columns: ColumnStore,
    private readonly fromId: number,
    readonly checkDeadline: () => void,
  ) {}

  find(fields: readonly string[], query: TextQuery): Bitset {
    const found = new Bitset(this.columns.live.capacity, this.fromId);
    if (fields.length === 0) return found;
    // Naming fields makes FTS5 read every position, and no token sought here is a frequency's.
    const isAnywhere = Object.keys(LAYOUTS[this.collection].text).every((one) =>
      fields.includes(one),
    );
    const word = isAnywhere && loneWordOf(query);
    if (word) return this.collectToken(word, query.kind === 'pattern', found);
    const inFields = (expression: string): string =>
      isAnywhere ? expression : `{${fields.join(' ')}} : (${expression})`;
    if (query.kind === 'any') return this.collect(inFields(phrase([VALUE_END])), found);
    if (query.kind === 'pattern') {
      const prefix = prefixExpression(query.pattern);
      if (prefix) return this.collect(inFields(prefix), found);
      const terms = this.expand(query.pattern);
      if (isAnywhere && this.postings)
        for (const term of terms) this.collectToken(term, false, found);
      else {
        for (const batch of batchesOf(terms, TERMS_PER_MATCH))
          this.collect(inFields(batch.map((term) => phrase([term])).join(' OR ')), found);
      }
      return found;
    }
    if (query.words.length === 0) return found;

    const phrases = query.compounds.map(({ links }) => phrase(links.map(linkToken)));
    if (!isSingleCompound(query)) phrases.push(phrase(query.words));
    const all = phrases.join(' AND ');
    // A phrase and its compounds must be in the same field.
    const byField = fields.map((field) => `(${field} : (${all}))`).join(' OR ');
    return this.collect(phrases.length > 1 ? byField : inFields(all), found);
  }

  withFrequency(word: string, frequency: number): Bitset {
    const found = new Bitset(this.columns.live.capacity);
    return this.collectToken(frequencyToken(frequency, word), false, found);
  }

  /** MATCH is quicker where it can skip to a recent record. */
  private get postings(): Postings | null {
    return this.fromId === 0 ? this.columns.postings : null;
  }

  private collectToken(token: string, isPrefix: boolean, found: Bitset): Bitset {
    const { postings } = this;
    if (!postings) return this.collect(phrase([token]) + (isPrefix ? '*' : ''), found);
    this.checkDeadline();
    return postings.collect(token, isPrefix, found);
  }

  private expand(pattern: string): string[] {
    const known = this.expansions.get(pattern);
    if (known) return known;
    const find = compilePattern(pattern);
    const mark = wholeToken('');
    const candidates = this.sql(`select term from ${this.collection}_terms where term glob ?`)
      .pluck()
      .all(`*${pattern.replaceAll('[', '[[]')}*`) as string[];
    const terms = candidates.filter((term, index) => {
      if (index % TERMS_PER_MATCH === 0) this.checkDeadline();
      return find(term.startsWith(mark) ? term.slice(mark.length) : term);
    });
    this.expansions.set(pattern, terms);
    return terms;
  }

  /** One buffer of digits crosses into JavaScript several times faster than a row for each id. */
  private collect(expression: string, found: Bitset): Bitset {
    this.checkDeadline();
    const table = `${this.collection}_text`;
    const digits = this.sql(
      `select cast(group_concat(rowid) as blob) from ${table} where ${table} match ? and rowid >= ?`,
    )
      .pluck()
      .get(expression, BigInt(this.fromId)) as Buffer | null;
    if (!digits) return found;
    let id = 0;
    for (let index = 0; index <= digits.length; index++) {
      const byte = digits[index] ?? COMMA;
      // The bits above 32 number the rows of one record.
      if (byte === COMMA) found.add(id >>> 0);
      id = byte === COMMA ? 0 : id * 10 + byte - ZERO;
    }
    return found;
  }
}
