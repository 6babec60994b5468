import { IOC_LOOK_UP_LIMITS, type LookedUpIoc } from '@farwatch/domain';
import type { Context } from '../../http/context';
import { findMatches, statusOf } from './findMatches';
import { checkIndicatorCount, readIndicators } from './readIndicators';
import { searchableText } from './searchableText';
import { rowsOf, warninglists } from './rows';
import { watchedValues } from './watchList';

type Placed = readonly [start: number, ioc: LookedUpIoc];

/** One entry for each distinct indicator in a text or a file, in the order that they come. */
export async function lookUpIocs(
  context: Context,
  content: string | Uint8Array,
): Promise<LookedUpIoc[]> {
  const text = await searchableText(content);
  const { certain, possible, invalid } = await readIndicators(context.db, text);
  const sought = [...certain, ...possible];
  const findings = await findMatches(context, sought, IOC_LOOK_UP_LIMITS.matches);
  const rows = await rowsOf(
    context,
    findings.flatMap(({ matches }) => matches),
  );
  const warningsOn = await warninglists(context.db);
  const watched = await watchedValues(
    context,
    sought.map(({ value }) => value),
  );

  let taken = 0;
  const valid = findings.flatMap((finding, index): Placed[] => {
    const matches = rows.slice(taken, (taken += finding.matches.length));
    const isCertain = index < certain.length;
    if (!isCertain && matches.length === 0 && !finding.isOutsideSubscription) return [];
    const { original, value } = finding.indicator;
    const { type } = (!isCertain && matches[0]) || finding.indicator;
    const warnings = warningsOn({ type, value });
    const status = statusOf(finding, warnings);
    const isWatched = watched.has(value);
    const ioc = { original, value, type, status, problem: null, matches, warnings, isWatched };
    return [[sought[index]?.start ?? 0, ioc]];
  });

  const accountedFor = new Set(valid.map(([, { original }]) => original));
  const nothing = { value: null, type: null, matches: [], warnings: [], isWatched: false };
  const refused = invalid
    .filter(({ original }) => !accountedFor.has(original))
    .map(({ start, original, problem }): Placed => [
      start,
      { original, status: 'INVALID', problem, ...nothing },
    ]);
  checkIndicatorCount(valid.length + refused.length);
  return [...valid, ...refused].sort(([a], [b]) => a - b).map(([, ioc]) => ioc);
}
