import type { AffectedVersion, VersionStatus } from '../cves/cveSource';
import type { CnaClaim } from './claims';
import { fitOf, type Release, type ReleaseRange } from './versionRange';
import { compareVersions } from './versions';

const isOpenEnd = (bound = ''): boolean => /^(?:0|\*|all|unspecified|n\/a|)$/i.test(bound);
const boundOf = (bound?: string): string | undefined =>
  isOpenEnd(bound) ? undefined : bound?.toLowerCase();

function rangeOf({ version, lessThan, lessThanOrEqual }: AffectedVersion): ReleaseRange {
  const end = lessThan ?? lessThanOrEqual;
  if (end === undefined) return { version: boundOf(version) };
  // Some CNAs repeat the end as the start, meaning all before it.
  const from = version === end ? undefined : boundOf(version);
  return { from, before: boundOf(lessThan), through: boundOf(lessThanOrEqual) };
}

function statusAt({ status, changes = [] }: AffectedVersion, { whole }: Release): VersionStatus {
  let latest: { at: string; status: VersionStatus } | undefined;
  for (const change of changes) {
    const order = whole ? compareVersions(whole, change.at) : null;
    if (order === null) return 'unknown';
    if (order >= 0 && (!latest || compareVersions(change.at, latest.at) === 1)) latest = change;
  }
  return latest?.status ?? status;
}

/** Whether a CNA leaves room for this release to be affected, and by which range if by any. */
export function cnaWordOn(
  { defaultStatus, versions = [] }: CnaClaim,
  release: Release,
): { readonly isSuspect: boolean; readonly range?: ReleaseRange } {
  let isCleared = false;
  for (const entry of versions) {
    const range = rangeOf(entry);
    const fit = fitOf(range, release);
    if (fit === 'outside') continue;
    if (statusAt(entry, release) !== 'unaffected') return { isSuspect: true, range };
    isCleared ||= fit === 'inside';
  }
  if (isCleared || defaultStatus === 'unaffected') return { isSuspect: false };
  // With no default, only a release past the end of every affected range is known to be safe.
  const ends = versions.filter(({ status }) => status !== 'unaffected').map(rangeOf);
  const isPast = ({ before, through }: ReleaseRange): boolean =>
    fitOf({ before, through }, release) === 'outside';
  return { isSuspect: defaultStatus !== undefined || ends.length === 0 || !ends.every(isPast) };
}
