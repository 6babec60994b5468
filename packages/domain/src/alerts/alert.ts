/** `kev` is a CVE that has entered the KEV catalogue, and `request` the vendor's answer to one. */
export type AlertKind = 'report' | 'sighting' | 'cve' | 'kev' | 'request';

export interface Alert {
  readonly id: string;
  readonly kind: AlertKind;
  readonly createdAt: string;
  readonly isRead: boolean;
  /** Null when it stands for `count` items that were too many to list. */
  readonly title: string | null;
  readonly summary: string | null;
  readonly count: number;
  /** Where it leads in the portal. */
  readonly path: string;
  /** The names of the saved searches that matched. */
  readonly searches: readonly string[];
  /** The watched indicators that the report names. */
  readonly watched: readonly string[];
  /** It affects, or may affect, one of the organisation's products. */
  readonly isExposure: boolean;
  /** Only a CNA's word is behind the exposure. */
  readonly isUnconfirmed: boolean;
  /** The report's author chose to notify its readers. */
  readonly isAnnounced: boolean;
}

export interface Inbox {
  readonly unreadCount: number;
  readonly totalCount: number;
  readonly alerts: readonly Alert[];
}

export const ALERT_DELIVERIES = ['IMMEDIATE', 'DAILY', 'NONE'] as const;
export type AlertDelivery = (typeof ALERT_DELIVERIES)[number];

export interface AlertSettings {
  /** How alerts are mailed. They reach the inbox either way. */
  readonly delivery: AlertDelivery;
  readonly wantsAnnouncements: boolean;
  readonly wantsWatched: boolean;
  readonly wantsExposure: boolean;
}

/** The hour, in UTC, at which the daily digest goes out. */
export const DIGEST_HOUR = 7;
