import type { Level } from '@farwatch/domain';

export interface WrittenActor {
  readonly name: string;
  readonly aliases: readonly string[];
  readonly summary: string;
  /** An invented state, so that the sample accuses no real one. */
  readonly origin: string;
  /** Left out of most, whose priority is then derived. */
  readonly priority?: Level;
  readonly severity: 'Critical' | 'High' | 'Moderate' | 'Low';
  readonly attribution: string;
  readonly capabilityLevel: 'Advanced' | 'Intermediate' | 'Basic';
  readonly capabilities: readonly string[];
  readonly yearsActive: number;
  readonly countries: readonly string[];
  readonly sectors: readonly string[];
  readonly otherTargets: readonly string[];
  /** Descriptions by name. */
  readonly tools: Readonly<Record<string, string>>;
  /** ATT&CK ids, separated by spaces. */
  readonly techniques: string;
  /** Relationships by the other actor's name. */
  readonly related: Readonly<Record<string, string>>;
}
