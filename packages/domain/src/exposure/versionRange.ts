import type { Cpe } from '../cves/cpe';
import { compareVersions, splitUpdate } from './versions';

/** One version, or bounds. With neither, every version. */
export interface ReleaseRange {
  readonly version?: string;
  readonly update?: string;
  readonly from?: string;
  readonly after?: string;
  readonly before?: string;
  readonly through?: string;
}

export const EDITION_FIELDS = [
  'edition',
  'language',
  'softwareEdition',
  'targetSoftware',
  'targetHardware',
  'other',
] as const;
export type Edition = Partial<Pick<Cpe, (typeof EDITION_FIELDS)[number]>>;

/** The release of a product that someone has. What is unknown is absent. */
export interface Release {
  /** With its update, as in `7.4p1`. */
  readonly whole?: string;
  readonly version?: string;
  readonly update?: string;
  readonly edition?: Edition;
}

export type Fit = 'inside' | 'outside' | 'NO_VERSION' | 'UNORDERED_VERSIONS';

export function editionOf(cpe: Cpe): Edition | undefined {
  const stated = EDITION_FIELDS.filter((field) => cpe[field] !== '*');
  return stated.length > 0 ? Object.fromEntries(stated.map((one) => [one, cpe[one]])) : undefined;
}

export function releaseOf(written: string | null, cpe?: Cpe | null): Release {
  const whole = written?.trim().toLowerCase();
  const edition = cpe ? editionOf(cpe) : undefined;
  const stated = cpe && cpe.update !== '*' ? cpe.update : undefined;
  if (!whole || whole === '*') return { update: stated, edition };
  if (stated && stated !== '-')
    return { whole: `${whole}-${stated}`, version: whole, update: stated, edition };
  const [version, update = stated] = splitUpdate(whole);
  return { whole, version, update, edition };
}

function fitUpdate(wanted: string | undefined, { update }: Release): Fit {
  if (wanted === undefined) return 'inside';
  if (update === undefined) return wanted === '-' ? 'inside' : 'NO_VERSION';
  const letters = (text: string): string => text.replace(/[-_. ]/g, '').replace(/^update/, 'u');
  return letters(update) === letters(wanted) ? 'inside' : 'outside';
}

function fitOne(wanted: string, update: string | undefined, release: Release): Fit {
  const { whole = '', version = '' } = release;
  // NVD writes `-` for a product without versions, and also where it does not know them.
  if (wanted === '-') return version === '-' ? fitUpdate(update, release) : 'UNORDERED_VERSIONS';
  const order = compareVersions(version, wanted);
  if (order === 0) return fitUpdate(update, release);
  if (whole !== version || update) {
    const joined = update && update !== '-' ? `${wanted}-${update}` : wanted;
    if (compareVersions(whole, joined) === 0) return 'inside';
  }
  // A packager's `2.4.1-3` may be the 2.4.1 that is meant.
  const isRebuild = version.startsWith(wanted) && /[-+~]/.test(version.charAt(wanted.length));
  return order === null || isRebuild ? 'UNORDERED_VERSIONS' : 'outside';
}

function fitBounds(range: ReleaseRange, release: Release): Fit {
  const { whole = '', version = '' } = release;
  const { from, after, before, through } = range;
  // An inclusive bound that names no update takes in all of its version's updates.
  const inclusive = (bound: string): number | null =>
    compareVersions(version, bound) === 0 ? 0 : compareVersions(whole, bound);
  const start = from ? inclusive(from) : after ? compareVersions(whole, after) : 1;
  const end = through ? inclusive(through) : before ? compareVersions(whole, before) : -1;
  if (start === -1 || (start === 0 && !from) || end === 1 || (end === 0 && !through)) {
    const isRebuild =
      through && whole.startsWith(through) && /[-+~]/.test(whole.charAt(through.length));
    return isRebuild ? 'UNORDERED_VERSIONS' : 'outside';
  }
  return start === null || end === null ? 'UNORDERED_VERSIONS' : fitUpdate(range.update, release);
}

/** An edition that the owner did not state may be any, so only a stated one rules a range out. */
export function fitOf(range: ReleaseRange & { edition?: Edition }, release: Release): Fit {
  const [wanted, owned] = [range.edition, release.edition];
  if (wanted && owned) {
    const differs = (field: keyof Edition): boolean =>
      Boolean(wanted[field] && owned[field]) && wanted[field] !== owned[field];
    if (EDITION_FIELDS.some(differs)) return 'outside';
  }
  const isBounded = Boolean(range.from ?? range.after ?? range.before ?? range.through);
  if (!isBounded && range.version === undefined) return fitUpdate(range.update, release);
  if (release.version === undefined) return 'NO_VERSION';
  if (release.version === '-' && (isBounded || range.version !== '-')) return 'NO_VERSION';
  return isBounded ? fitBounds(range, release) : fitOne(range.version ?? '', range.update, release);
}
