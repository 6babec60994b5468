/** An actor seen at an organisation, which only a keyed hash identifies. */
export interface Sighting {
  readonly id: string;
  readonly firstSeen: string;
  readonly lastSeen: string;
  readonly evidence: readonly string[];
  readonly infectionConfidence: string | null;
  readonly orgConfidence: string | null;
  readonly actor: {
    readonly tag: string;
    readonly name: string;
    readonly hasDossier: boolean;
  } | null;
  readonly actorClass: string | null;
  readonly orgId: string | null;
  readonly country: string | null;
  readonly sector: string | null;
  readonly region: string | null;
}

export interface NamedCount {
  readonly name: string;
  readonly count: number;
}

export interface SightingSpread {
  readonly countries: readonly NamedCount[];
  readonly sectors: readonly NamedCount[];
}

/** The request form, filled in with this sighting. */
export function sightingClarificationPath(sightingId: string): string {
  return `/sighting-clarification?sighting=${encodeURIComponent(sightingId)}`;
}
