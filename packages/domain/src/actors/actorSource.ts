import type { Tlp } from '../reports/tlp';

/** The scale of priority and confidence, highest first. */
export const LEVELS = ['High', 'Medium', 'Low'] as const;
export type Level = (typeof LEVELS)[number];

export interface ActorTool {
  readonly name: string;
  readonly description?: string;
}

/** What a source says of an actor. A field that it does not give is absent. */
export interface ActorFacts {
  readonly name: string;
  readonly aliases?: readonly string[];
  /** Markdown. */
  readonly summary?: string;
  /** A country's common English name. */
  readonly origin?: string;
  readonly actorType?: string;
  readonly priority?: Level;
  readonly severity?: string;
  readonly attribution?: string;
  readonly capabilityLevel?: string;
  readonly capabilities?: readonly string[];
  /** ISO 8601, UTC. */
  readonly firstSeen?: string;
  readonly targetedRegions?: readonly string[];
  readonly targetedCountries?: readonly string[];
  readonly targetedSectors?: readonly string[];
  readonly targetedOther?: readonly string[];
  readonly tools?: readonly ActorTool[];
  /** ATT&CK technique ids. */
  readonly techniques?: readonly string[];
  readonly references?: readonly string[];
  /** The strictest marking on anything that these facts come from. */
  readonly tlp?: Tlp;
}

/** One source's entry for an actor. Entries that mean the same actor become one dossier. */
export interface ActorSource extends ActorFacts {
  /** Unique among all sources, and the same in every edition of this one. */
  readonly key: string;
  /** The list that holds the entry. Two entries of one catalogue are different actors. */
  readonly catalogue: string;
  /** The credit shown on the dossier, such as "MITRE ATT&CK". */
  readonly sourceName: string;
  /** ISO 8601, UTC. */
  readonly modified?: string;
  /** Ids that other sources may quote, such as `G0007`. */
  readonly externalIds?: readonly string[];
  /** `target` is another entry's `key`. */
  readonly relationships?: readonly { readonly target: string; readonly relationship: string }[];
  /** Revoked or deprecated by its source: it makes no dossier. */
  readonly isRetired?: boolean;
  /** Among merged entries, the highest names the dossier. @default 0 */
  readonly authority?: number;
  /**
   * Shared by the copies of one entry that different files hold. They always merge, the newest
   * decides whether all are retired, and a relationship may name it as `target`.
   */
  readonly copyOf?: string;
}

/** An actor as all of its sources together describe it. */
export interface Dossier extends ActorFacts {
  /** A readable handle, unique among dossiers, such as `apt28`. */
  readonly tag: string;
  /** The entries merged, the one that names the dossier first. */
  readonly sourceKeys: readonly string[];
  readonly sourceNames: readonly string[];
  /** The name of each entry merged. These outrank another dossier's aliases. */
  readonly entryNames?: readonly string[];
  /** ISO 8601, UTC. */
  readonly lastUpdated?: string;
  readonly relationships: readonly { readonly tag: string; readonly relationship: string }[];
}

export interface Technique {
  /** Such as `T1059.001`. */
  readonly id: string;
  readonly name: string;
  /** Such as `enterprise-attack`. */
  readonly domain: string;
  /** Tactic short names, such as `initial-access`. */
  readonly tactics: readonly string[];
  readonly isRetired: boolean;
}
