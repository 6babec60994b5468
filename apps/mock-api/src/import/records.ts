import type {
  ActorSource,
  CveSource,
  EpssScore,
  Indicator,
  KevEntry,
  Level,
  ReportType,
  Technique,
  Tlp,
} from '@farwatch/domain';

// Readers turn files into these records, and the store knows no file format.
// Every date is ISO 8601 in UTC. A record depends on its file alone, never on the clock.

export interface IocDraft extends Indicator {
  readonly confidence?: Level;
  readonly comment?: string;
  /** The publisher lists the value as legitimate. */
  readonly isBenign?: boolean;
}

export interface ReportDraft {
  /**
   * The source's own stable id, such as `misp:<uuid>`. Without one, the report is known by its
   * text and indicators.
   */
  readonly key?: string;
  readonly format: 'markdown' | 'text' | 'pdf' | 'docx' | 'misp' | 'stix' | 'ioc-list';
  readonly title: string;
  /** The publisher's reference, such as `AA22-320A`. */
  readonly reportId?: string;
  readonly type?: ReportType;
  /** Plain text. */
  readonly summary: string;
  readonly markdown: string;
  readonly publishedAt?: string;
  readonly publisher?: string;
  readonly tlp?: Tlp;
  readonly priority?: Level;
  readonly tags?: readonly string[];
  readonly categories?: readonly string[];
  readonly sectors?: readonly string[];
  readonly regions?: readonly string[];
  readonly cveIds?: readonly string[];
  readonly techniqueIds?: readonly string[];
  /** Actors that the source declares. The store finds those that the text only mentions. */
  readonly actorNames?: readonly string[];
  /** Other reports' `reportId`s that this one cites. */
  readonly referencedReportIds?: readonly string[];
  /** Read once, before the reader is asked for its next record. It may repeat a value. */
  readonly iocs: Iterable<IocDraft> | AsyncIterable<IocDraft>;
  /** Given when `iocs` holds only what has changed: whether one that is stored stays. */
  readonly keepsIoc?: (value: string) => boolean;
  /** A document's own bytes, offered for download. */
  readonly original?: { readonly mediaType: string; readonly bytes: Uint8Array };
}

export interface SightingDraft {
  /** The source's own stable id. */
  readonly key: string;
  /** Shown to analysts. Derived from `key` when absent. */
  readonly sightingId?: string;
  /** The true name or id. The store keeps only a keyed hash of it. */
  readonly organisation?: string;
  readonly sector?: string;
  /** A country's common English name. */
  readonly country?: string;
  readonly region?: string;
  readonly firstSeen: string;
  readonly lastSeen: string;
  /** When the vendor recorded it. The time of import when absent. */
  readonly createdAt?: string;
  readonly actorName?: string;
  readonly actorType?: string;
  /** Kinds of evidence, such as `C2 traffic`. */
  readonly evidence: readonly string[];
  readonly infectionConfidence?: Level;
  readonly orgConfidence?: Level;
  /** It is not stored. It decides whether the sighting may be shared. */
  readonly tlp?: Tlp;
}

export interface WarninglistDraft {
  readonly name: string;
  readonly description: string;
  readonly matching: 'string' | 'substring' | 'hostname' | 'cidr' | 'regex';
  /** MISP attribute types that the list is meant for. Empty means any. */
  readonly attributeTypes: readonly string[];
  readonly entries: readonly string[];
}

/** An entry of a galaxy that describes no actor: a tool, a sector, a country. */
export interface GlossaryEntry {
  readonly key: string;
  /** The galaxy's type, such as `tool`. */
  readonly glossary: string;
  readonly name: string;
  readonly synonyms: readonly string[];
  readonly description?: string;
}

/** Orders the editions of one record when compared as text: the greater is the newer. */
type Version = string;

export type ImportRecord = { readonly place: string } & (
  | { readonly kind: 'cve'; readonly version: Version; readonly cve: CveSource }
  | { readonly kind: 'kev'; readonly version: Version; readonly entry: KevEntry }
  | { readonly kind: 'epss'; readonly score: EpssScore }
  | { readonly kind: 'actor'; readonly version: Version; readonly actor: ActorSource }
  | { readonly kind: 'technique'; readonly version: Version; readonly technique: Technique }
  | { readonly kind: 'glossary'; readonly version: Version; readonly entry: GlossaryEntry }
  | { readonly kind: 'warninglist'; readonly version: Version; readonly list: WarninglistDraft }
  | { readonly kind: 'report'; readonly version: Version; readonly report: ReportDraft }
  | { readonly kind: 'sighting'; readonly sighting: SightingDraft }
);
