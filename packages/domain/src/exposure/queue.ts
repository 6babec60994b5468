import { periodOf } from '../dates';
import { paths } from '../navigation/paths';
import { withParameters } from '../search/listUrl';
import type { Judgement } from './verdicts';
import type { ReleaseRange } from './versionRange';

export const EXPOSURE_STATUSES = [
  'OPEN',
  'INVESTIGATING',
  'MITIGATED',
  'ACCEPTED',
  'NOT_APPLICABLE',
] as const;
export type ExposureStatus = (typeof EXPOSURE_STATUSES)[number];
export type ExposureChange = 'NEW' | 'ENTERED_KEV' | 'VERDICT' | 'PRODUCTS';

export const LONGEST_EXPOSURE_NOTE = 2000;
export const EXPOSURE_PAGE_SIZE = 25;

export interface KnownProduct {
  readonly key: string;
  readonly label: string;
  readonly cveCount: number;
}

/** A line of an organisation's product list. */
export interface OwnedProduct {
  readonly id: string;
  /** As it was given. */
  readonly name: string;
  readonly version: string | null;
  /** Null while no known product matches. */
  readonly match: { readonly key: string; readonly label: string } | null;
  readonly exposureCount: number;
}

export interface ProductsAdded {
  readonly added: number;
  readonly alreadyListed: number;
  /** Of those added. */
  readonly unmatched: number;
}

export interface ProductVerdict extends Omit<Judgement, 'range'> {
  readonly range: Readonly<Partial<Record<keyof ReleaseRange, string | null>>> | null;
  readonly productId: string;
  readonly label: string;
  readonly version: string | null;
}

export interface Colleague {
  readonly id: string;
  readonly name: string;
}

export interface ExposureTriage {
  readonly status: ExposureStatus;
  readonly ownerId: string | null;
  readonly note: string;
}

/** A CVE that affects, or may affect, an organisation. */
export interface Exposure extends ExposureTriage {
  readonly cveId: string;
  readonly nicknames: readonly string[];
  readonly description: string;
  readonly cvssScore: number | null;
  readonly epssScore: number | null;
  readonly cisaKev: boolean;
  readonly isRansomware: boolean;
  readonly actors: readonly { readonly tag: string; readonly name: string }[];
  readonly products: readonly ProductVerdict[];
  readonly firstSeenAt: string;
  /** Since the user's last visit. */
  readonly change: ExposureChange | null;
}

export const EXPOSURE_VIEWS = ['ALL', 'CHANGED', 'KEV', 'AFFECTED', 'POSSIBLY_AFFECTED'] as const;
export type ExposureView = (typeof EXPOSURE_VIEWS)[number];

export interface ExposureQueue {
  readonly totalCount: number;
  /** What each view holds under the other filters. */
  readonly counts: readonly { readonly view: ExposureView; readonly count: number }[];
  readonly lastVisitAt: string | null;
  readonly rows: readonly Exposure[];
  readonly colleagues: readonly Colleague[];
}

/** `ACTIVE` is open or being investigated. */
export const EXPOSURE_STATUS_FILTERS = ['ACTIVE', ...EXPOSURE_STATUSES, 'ANY'] as const;

export interface ExposureFilters {
  readonly view: ExposureView;
  readonly status: (typeof EXPOSURE_STATUS_FILTERS)[number];
  /** A colleague's id, or `none`. */
  readonly owner: string | null;
  readonly product: string | null;
  /** Days or instants, both included, between which an exposure last appeared or changed. */
  readonly from?: string | null;
  readonly to?: string | null;
  readonly page: number;
}

/** From an address's parameters. What is not understood gives the default. */
export function readExposureFilters(
  get: (name: string) => string | null | undefined,
): ExposureFilters {
  const oneOf = <Value>(values: readonly Value[], name: string): Value | undefined =>
    values.find((value) => value === get(name)?.toUpperCase());
  const page = Number(get('page'));
  const [from, to] = [get('from'), get('to')].map((date) => (date && periodOf(date) ? date : null));
  return {
    view: oneOf(EXPOSURE_VIEWS, 'view') ?? 'ALL',
    status: oneOf(EXPOSURE_STATUS_FILTERS, 'status') ?? 'ACTIVE',
    owner: get('owner') || null,
    product: get('product') || null,
    ...(from && { from }),
    ...(to && { to }),
    page: Number.isInteger(page) && page > 0 && page < 1e6 ? page : 1,
  };
}

/** An address's parameters, without the defaults. */
export function writeExposureFilters(filters: ExposureFilters): Record<string, string> {
  const { view, status, owner, product, from, to, page } = filters;
  return {
    ...(view !== 'ALL' && { view: view.toLowerCase() }),
    ...(status !== 'ACTIVE' && { status: status.toLowerCase() }),
    ...(owner && { owner }),
    ...(product && { product }),
    ...(from && { from }),
    ...(to && { to }),
    ...(page > 1 && { page: String(page) }),
  };
}

export function exposurePath(filters: ExposureFilters): string {
  return withParameters(paths.exposure, Object.entries(writeExposureFilters(filters)));
}
