import type { Tlp } from '../reports';

/** A number, and the address in the portal of the list that gives the same one. */
export interface Figure {
  readonly key: string;
  readonly label: string;
  readonly count: number;
  readonly link: string;
}

/** Over time, `key` is the bar's first day. */
export interface Bar extends Figure {
  readonly parts: readonly Figure[];
}

export interface WidgetReport {
  readonly link: string;
  readonly title: string;
  readonly summary: string;
  readonly date: string;
  readonly tlp: Tlp | null;
  readonly actors: readonly string[];
  readonly publisher: string | null;
  readonly iocCount: number;
  /** Since the last visit. */
  readonly isNew: boolean;
}

export interface WidgetCve {
  readonly cveId: string;
  /** The products, or the description where none is known. */
  readonly subject: string;
  readonly score: number | null;
  readonly date: string | null;
  readonly isKev: boolean;
  readonly isNew: boolean;
}

export interface WidgetActor {
  readonly tag: string;
  readonly name: string;
  readonly priority: string;
  readonly origin: string | null;
  readonly actorType: string | null;
  readonly summary: string | null;
  readonly date: string | null;
  readonly imageUrl: string | null;
  readonly isNew: boolean;
}

export const WIDGET_HINTS = ['noRecords', 'noProducts', 'firstVisit', 'picked'] as const;

/** What any widget shows. Each kind fills the parts that it has. */
export interface WidgetData {
  readonly total?: Figure;
  readonly figures?: readonly Figure[];
  readonly bars?: readonly Bar[];
  readonly reports?: readonly WidgetReport[];
  readonly cves?: readonly WidgetCve[];
  readonly actors?: readonly WidgetActor[];
  /** Markdown. */
  readonly text?: string;
  /** When the last visit was, for a widget that counts from it. */
  readonly since?: string;
  readonly hint?: (typeof WIDGET_HINTS)[number];
}
