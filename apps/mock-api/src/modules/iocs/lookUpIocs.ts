import type { IocLookUp, IocStatus } from '@farwatch/api-client/contract';
import { extractIndicators } from '@farwatch/domain';
import type { Context } from '../../http/context';
import { Refusal } from '../../refusal';
import { findMatches, type Finding } from './findMatches';
import { rowsOf, warninglists } from './rows';

const MOST_INDICATORS = 10_000;

function statusOf(
  { matches, isOutsideSubscription }: Finding,
  warnings: readonly string[],
): IocStatus {
  if (matches.some(({ holding }) => !holding.is_benign)) return 'MATCHED';
  if (isOutsideSubscription) return 'OUTSIDE_SUBSCRIPTION';
  return matches.length > 0 || warnings.length > 0 ? 'BENIGN' : 'UNKNOWN';
}

/** One entry for each distinct indicator, in the order of the text. */
export async function lookUpIocs(context: Context, text: string): Promise<IocLookUp[]> {
  const { indicators, invalid } = extractIndicators(text);
  if (indicators.length + invalid.length > MOST_INDICATORS) {
    throw new Refusal('BAD_USER_INPUT', `More than ${MOST_INDICATORS} IOCs are included.`);
  }
  const findings = await findMatches(context, indicators);
  const rows = await rowsOf(
    context,
    findings.flatMap(({ matches }) => matches),
  );
  const warningsOn = await warninglists(context.db);

  let taken = 0;
  const valid = findings.map((finding, index) => {
    const { original, value, type } = finding.indicator;
    const warnings = warningsOn(finding.indicator);
    const matches = rows.slice(taken, (taken += finding.matches.length));
    return {
      start: indicators[index]?.start ?? 0,
      original,
      value,
      type,
      status: statusOf(finding, warnings),
      matches,
      warnings,
    };
  });
  const refused = invalid.map(
    ({ start, original }) =>
      ({
        start,
        original,
        value: null,
        type: null,
        status: 'INVALID',
        matches: [],
        warnings: [],
      }) as const,
  );
  return [...valid, ...refused].sort((a, b) => a.start - b.start);
}
