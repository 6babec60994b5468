import type { CpeMatch } from './configuration';
import { parseCpe } from './cpe';
import type { AffectedVersion } from './cveSource';

type Lower = 'from' | 'after';
type Upper = 'Through' | 'Before';

/** Versions in a form that a sentence can be chosen by. `from` and `Through` include their bound. */
export interface RangeInWords {
  readonly kind:
    'all' | 'notApplicable' | 'exactly' | Lower | Lowercase<Upper> | `${Lower}${Upper}`;
  readonly min?: string;
  readonly max?: string;
}

function bounded(bounds: Omit<CpeMatch, 'uri' | 'vulnerable'>): RangeInWords {
  const { minVersion: min, maxVersion: max, minInclusive, maxInclusive } = bounds;
  const lower = minInclusive ? 'from' : 'after';
  if (min && max) return { kind: `${lower}${maxInclusive ? 'Through' : 'Before'}`, min, max };
  if (max) return { kind: maxInclusive ? 'through' : 'before', max };
  return min ? { kind: lower, min } : { kind: 'all' };
}

export function rangeOfMatch(match: CpeMatch): RangeInWords {
  const version = parseCpe(match.uri)?.version ?? '*';
  if (match.minVersion || match.maxVersion || version === '*') return bounded(match);
  return version === '-' ? { kind: 'notApplicable' } : { kind: 'exactly', min: version };
}

const OPEN_END = /^(?:\*|n\/a|unspecified|)$/i;

export function rangeOfAffected(affected: AffectedVersion): RangeInWords {
  const { version, lessThan, lessThanOrEqual } = affected;
  const max = lessThan ?? lessThanOrEqual;
  if (max === undefined) {
    if (version === '*') return { kind: 'all' };
    return OPEN_END.test(version) ? { kind: 'notApplicable' } : { kind: 'exactly', min: version };
  }
  // Some CNAs repeat the upper bound where they know no lower one.
  const hasMin = !OPEN_END.test(version) && version !== '0' && version !== max;
  return bounded({
    minVersion: hasMin ? version : undefined,
    minInclusive: true,
    maxVersion: OPEN_END.test(max) ? undefined : max,
    maxInclusive: lessThan === undefined,
  });
}
