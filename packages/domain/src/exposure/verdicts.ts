import { isOfOneVendor, type Claims, type MatchClaim, type Requirement } from './claims';
import { cnaWordOn } from './cnaWord';
import { fitOf, type Release, type ReleaseRange } from './versionRange';

/** The gravest first. */
export const VERDICTS = ['AFFECTED', 'POSSIBLY_AFFECTED', 'NOT_AFFECTED'] as const;
export type Verdict = (typeof VERDICTS)[number];

const VERDICT_BY_REASON = {
  IN_RANGE: 'AFFECTED',
  UNKNOWN_PLATFORM: 'POSSIBLY_AFFECTED',
  NO_VERSION: 'POSSIBLY_AFFECTED',
  UNORDERED_VERSIONS: 'POSSIBLY_AFFECTED',
  UNCONFIRMED: 'POSSIBLY_AFFECTED',
  MAY_BE_BUNDLED: 'POSSIBLY_AFFECTED',
  EXCLUDED: 'NOT_AFFECTED',
  OUT_OF_RANGE: 'NOT_AFFECTED',
  RUNNING_ON: 'NOT_AFFECTED',
} as const satisfies Record<string, Verdict>;
export type VerdictReason = keyof typeof VERDICT_BY_REASON;
const REASONS = Object.keys(VERDICT_BY_REASON);

export interface Judgement {
  readonly verdict: Verdict;
  readonly reason: VerdictReason;
  /** The deciding match's place in `cpeMatchesOf(configurations)`. Null on a CNA's word. */
  readonly matchIndex: number | null;
  readonly range: ReleaseRange | null;
}

/** A product that someone has, with what one CVE says of it. */
export interface Holding {
  readonly key: string;
  readonly release: Release;
  readonly claims: Claims;
}

/** A platform's `-` stands for the thing itself, whatever its revision. */
function fills(claim: MatchClaim, { release }: Holding): boolean | null {
  const fit = fitOf(claim.version === '-' ? { ...claim, version: undefined } : claim, release);
  return fit === 'inside' ? true : fit === 'outside' ? false : null;
}

/** Null when unknown. A list does not say what runs on what, so only `self` can rule itself out. */
function isMet(needs: Requirement, self: Holding, holdings: readonly Holding[]): boolean | null {
  if (typeof needs !== 'number') {
    const isAll = 'all' in needs;
    const parts = (isAll ? needs.all : needs.any).map((part) => isMet(part, self, holdings));
    return parts.includes(!isAll) ? !isAll : parts.includes(null) ? null : isAll;
  }
  const fitsOf = (holding: Holding): (boolean | null)[] =>
    (holding.claims.nvd ?? [])
      .filter(({ group }) => group === Math.abs(needs))
      .map((claim) => fills(claim, holding));
  if (needs > 0) return holdings.some((holding) => fitsOf(holding).includes(true)) || null;
  if (fitsOf(self).includes(true)) return false;
  const neighbours = holdings.filter((other) => other === self || other.key !== self.key);
  return neighbours.flatMap(fitsOf).every((fit) => fit === false) || null;
}

function mentions(needs: Requirement | undefined, group: number | undefined): boolean {
  if (typeof needs !== 'object') return needs !== undefined && needs === group;
  return ('all' in needs ? needs.all : needs.any).some((part) => mentions(part, group));
}

function reasonOf(claim: MatchClaim, self: Holding, holdings: readonly Holding[]): VerdictReason {
  if (claim.role === 'excluded') return fills(claim, self) ? 'EXCLUDED' : 'OUT_OF_RANGE';
  if (claim.role === 'platform') {
    if (!claim.ships || fills(claim, self) === false) return 'RUNNING_ON';
    // A part that is on the list speaks for itself.
    const listed = holdings
      .filter(({ key }) => key !== self.key && isOfOneVendor(key, self.key))
      .filter(({ claims }) => claims.nvd?.some(({ needs }) => mentions(needs, claim.group)));
    return new Set(listed.map(({ key }) => key)).size < claim.ships
      ? 'MAY_BE_BUNDLED'
      : 'RUNNING_ON';
  }
  const fit = fitOf(claim, self.release);
  if (fit === 'outside') return 'OUT_OF_RANGE';
  const met = claim.needs === undefined || isMet(claim.needs, self, holdings);
  if (met === false) return 'EXCLUDED';
  return fit !== 'inside' ? fit : met ? 'IN_RANGE' : 'UNKNOWN_PLATFORM';
}

function judgement(reason: VerdictReason, at: number | null, range?: ReleaseRange): Judgement {
  const { version, update, from, after, before, through } = range ?? {};
  return {
    verdict: VERDICT_BY_REASON[reason],
    reason,
    matchIndex: at,
    range: range ? { version, update, from, after, before, through } : null,
  };
}

/** Of ranges that all miss, the last one that ends below the release tells the most. */
function isCloserMiss(claim: MatchClaim, { release }: Holding): boolean {
  const { before, through } = claim;
  return Boolean(before ?? through) && fitOf({ before, through }, release) === 'outside';
}

/** `holdings` are all of the owner's products that this CVE names, `self` among them. */
export function judge(self: Holding, holdings: readonly Holding[]): Judgement {
  let deciding: MatchClaim | undefined;
  let gravest: VerdictReason = 'OUT_OF_RANGE';
  for (const claim of self.claims.nvd ?? []) {
    const reason = reasonOf(claim, self, holdings);
    const decides =
      !deciding ||
      (reason === gravest
        ? reason === 'OUT_OF_RANGE' && isCloserMiss(claim, self)
        : REASONS.indexOf(reason) < REASONS.indexOf(gravest));
    if (decides) [deciding, gravest] = [claim, reason];
  }
  for (const claim of self.claims.cna ?? []) {
    const { isSuspect, range } = cnaWordOn(claim, self.release);
    if (isSuspect) return judgement('UNCONFIRMED', null, range);
  }
  return judgement(gravest, deciding?.at ?? null, deciding);
}
