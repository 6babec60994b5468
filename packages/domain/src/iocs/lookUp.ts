import type { IocType } from './indicator';
import type { IocRow } from './iocRow';
import type { IndicatorProblem } from './parseIndicator';

export const IOC_LOOK_UP_LIMITS = { indicators: 10_000, megabytes: 5, matches: 100_000 } as const;
export const IOC_WATCH_LIMITS = { indicators: 10_000, noteCharacters: 500 } as const;

/** In the order that results are shown: what needs attention first. */
export const IOC_STATUSES = [
  'MATCHED',
  'OUTSIDE_SUBSCRIPTION',
  'UNKNOWN',
  'BENIGN',
  'INVALID',
] as const;
export type IocStatus = (typeof IOC_STATUSES)[number];

export const IOC_DOWNLOAD_FORMATS = ['csv', 'stix', 'misp'] as const;
export type IocDownloadFormat = (typeof IOC_DOWNLOAD_FORMATS)[number];

/** What is known of one indicator in a text. */
export interface LookedUpIoc {
  readonly original: string;
  /** The canonical form. Null when it is invalid, as is the type. */
  readonly value: string | null;
  readonly type: IocType | null;
  readonly status: IocStatus;
  /** Why it is invalid. */
  readonly problem: IndicatorProblem | null;
  /** The closest kind of match first, then the newest report. */
  readonly matches: readonly IocRow[];
  /** The warninglists that cover it. */
  readonly warnings: readonly string[];
  readonly isWatched: boolean;
}

/** What is looked up: typed or pasted text, or a file's bytes. */
export type IocPaste =
  | { readonly text: string; readonly fileName?: undefined }
  | { readonly fileName: string; readonly bytes: ArrayBuffer };

export interface WatchedIoc {
  readonly id: string;
  readonly value: string;
  readonly type: IocType;
  readonly note: string;
  readonly addedBy: string | null;
  readonly addedAt: string;
  readonly status: IocStatus;
  /** The closest and newest report that calls it hostile. */
  readonly report: IocRow['report'];
}

export interface IocsWatched {
  readonly added: number;
  readonly alreadyWatched: number;
  /** What was meant as an indicator and is none, as it was written. */
  readonly invalid: readonly string[];
}
