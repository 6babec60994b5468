import type { Tlp } from '../reports';
import type { IocType } from './indicator';

export const IOC_MATCH_REASONS = [
  'EXACT',
  'INSIDE_RANGE',
  'URL_HOST',
  'PARENT_DOMAIN',
  'WILDCARD',
] as const;
export type IocMatchReason = (typeof IOC_MATCH_REASONS)[number];

/** An indicator in one report. Outside the subscription, all that describes a report is absent. */
export interface IocRow {
  readonly id: string;
  /** The stored indicator, in canonical form. */
  readonly signature: string;
  readonly type: IocType;
  /** What was asked for, as it was typed. */
  readonly original: string;
  readonly reason: IocMatchReason;
  readonly isSubscribed: boolean;
  readonly report: {
    readonly id: string;
    readonly title: string;
    readonly isOrganisationReport: boolean;
  } | null;
  /** The report's marking. */
  readonly tlp: Tlp | null;
  readonly source: string | null;
  readonly date: string | null;
  readonly priority: string | null;
  readonly confidence: string | null;
  /** The publisher lists it as legitimate. */
  readonly isBenign: boolean;
  /** The warninglists that cover it. */
  readonly warnings: readonly string[];
  readonly actors: readonly {
    readonly tag: string;
    readonly name: string;
    readonly hasDossier: boolean;
  }[];
}
