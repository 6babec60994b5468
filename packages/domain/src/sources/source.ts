export const BUILT_IN_SOURCES = ['nvd', 'kev', 'epss', 'attack', 'galaxy'] as const;
export type BuiltInSource = (typeof BUILT_IN_SOURCES)[number];
export type LiveSourceKind = BuiltInSource | 'misp';

export const SOURCE_SCHEDULES = ['hourly', 'twoHourly', 'sixHourly', 'daily', 'weekly'] as const;
export type SourceSchedule = (typeof SOURCE_SCHEDULES)[number];

export const MOST_SOURCE_MEGABYTES = 512;

/** One fetch or upload. Its counts grow while it runs. */
export interface SourceRun {
  /** The uploaded file's name, or null for a fetch. */
  readonly file: string | null;
  readonly startedAt: string;
  /** Null while it runs. */
  readonly endedAt: string | null;
  readonly added: number;
  readonly updated: number;
  readonly unchanged: number;
  readonly rejected: number;
  /** The first few, each with its place and reason. */
  readonly rejections: readonly string[];
  readonly error: string | null;
}

export interface LiveSource {
  /** Also its name for `farwatch sync`. */
  readonly id: string;
  readonly kind: LiveSourceKind;
  readonly name: string;
  readonly address: string;
  /** What an empty address goes back to. Null for a MISP feed. */
  readonly defaultAddress: string | null;
  readonly subscription: string | null;
  /** The header that carries a key or token, when one is sent. Its value stays on the server. */
  readonly tokenHeader: string | null;
  readonly isEnabled: boolean;
  readonly schedule: SourceSchedule;
  readonly lastRun: SourceRun | null;
  readonly nextRunAt: string | null;
  /** The time up to which the source is known to be stored. */
  readonly currentTo: string | null;
}

export interface SourcesOverview {
  readonly sources: readonly LiveSource[];
  /** Those that a MISP feed can be given to. */
  readonly subscriptions: readonly string[];
}

/** What is left out stays as it is. An empty address is the default, and an empty token is none. */
export interface SourceChange {
  readonly isEnabled?: boolean;
  readonly schedule?: SourceSchedule;
  readonly address?: string;
  readonly name?: string;
  readonly subscription?: string;
  readonly tokenHeader?: string;
  readonly token?: string;
}

export function isRunning({ lastRun }: Pick<LiveSource, 'lastRun'>): boolean {
  return lastRun !== null && lastRun.endedAt === null;
}
