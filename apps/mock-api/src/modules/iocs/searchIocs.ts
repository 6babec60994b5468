import type { IocPage } from '@farwatch/api-client/contract';
import {
  extractIndicators,
  hasWildcard,
  leavesOf,
  parseIndicator,
  type FederatedTerm,
  type Indicator,
  type IocRow,
  type QueryNode,
  type TermNode,
} from '@farwatch/domain';
import type { Context } from '../../http/context';
import { findMatches } from './findMatches';
import { matchPatterns } from './matchPatterns';
import { noticeOf, rowsOf, type Match } from './rows';
import { wireIoc } from './wireIoc';

type Term = Extract<FederatedTerm, { ok: true }>;

const isPattern = ({ value, isQuoted }: TermNode): boolean => !isQuoted && hasWildcard(value);

/** A value that has no indicator's shape may still be a stored file name or mutex. */
function indicatorsIn(text: string): Indicator[] {
  const whole = parseIndicator(text);
  if (whole && !/[,;\s]/.test(text)) return [whole];
  return [...extractIndicators(text).indicators, { type: 'other', value: text, original: text }];
}

/** Null when the search names a field that IOCs lack. */
function termsOf(tree: QueryNode, which: 'all' | 'sought'): TermNode[] | null {
  const leaves = leavesOf(tree, which);
  const terms = leaves.filter(
    (leaf): leaf is TermNode => leaf.kind === 'term' && (leaf.field ?? 'ioc') === 'ioc',
  );
  return terms.length === leaves.length ? terms : null;
}

/**
 * The IOC section. Each value is looked up on its own, whatever joins them, as a pasted list would
 * want. NOT takes values away, and `*` alone lists nothing: indicators are looked up, not browsed.
 */
export async function searchIocs(
  context: Context,
  { tree, iocWords, isIocListCut }: Term,
  offset: number,
  size: number,
): Promise<IocPage> {
  const isList = !tree || isIocListCut;
  const terms = isList ? [] : termsOf(tree, 'all');
  if (!terms) return { totalCount: 0, content: [] };
  const sought = isList ? [] : (termsOf(tree, 'sought') ?? []);
  const excluded = terms.filter((term) => !sought.includes(term));
  const values = isList
    ? iocWords
    : sought.filter((term) => !isPattern(term)).map(({ value }) => value);
  const unwanted = new Set(
    excluded.flatMap(({ value }) => indicatorsIn(value)).map(({ value }) => value),
  );

  const distinct = new Map<string, Indicator>();
  for (const indicator of values.flatMap(indicatorsIn)) {
    if (!distinct.has(indicator.value) && !unwanted.has(indicator.value))
      distinct.set(indicator.value, indicator);
  }
  const findings = await findMatches(context, [...distinct.values()]);
  const exact = findings.flatMap(
    ({ indicator, matches, isOutsideSubscription }): (Match | IocRow)[] =>
      isOutsideSubscription ? [noticeOf(indicator), ...matches] : [...matches],
  );
  const page = exact.slice(offset, offset + size);
  let totalCount = exact.length;

  const patterns = sought
    .filter((term) => isPattern(term) && /[^*?]/.test(term.value))
    .map(({ value }) => value);
  if (patterns.length > 0) {
    const leftOut = [
      ...unwanted,
      ...findings.flatMap(({ matches }) => matches.map(({ holding }) => holding.value)),
    ];
    const unlike = excluded.filter(isPattern).map(({ value }) => value);
    const most = Math.max(1, offset + size - exact.length);
    const { count, matches } = await matchPatterns(context, { patterns, unlike, leftOut, most });
    totalCount += count;
    page.push(...matches.slice(Math.max(0, offset - exact.length)).slice(0, size - page.length));
  }

  const rows = await rowsOf(
    context,
    page.filter((entry) => 'holding' in entry),
  );
  return {
    totalCount,
    content: page.flatMap((entry) => ('holding' in entry ? rows.splice(0, 1) : entry)).map(wireIoc),
  };
}
