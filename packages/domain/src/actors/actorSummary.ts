import type { Highlight } from '../search/results';

/** An actor as a card shows it. */
export interface ActorSummary {
  readonly id: string;
  readonly tag: string;
  readonly primaryName: string;
  readonly aliases: readonly string[];
  readonly priority: string;
  /** No source gives a priority, so it comes from reports and sightings. */
  readonly isPriorityDerived: boolean;
  readonly origin: string | null;
  readonly actorType: string | null;
  readonly firstSeen: string | null;
  readonly lastUpdated: string | null;
  readonly imageUrl: string | null;
  readonly highlights: readonly Highlight[];
}
