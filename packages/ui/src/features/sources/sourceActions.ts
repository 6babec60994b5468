import type { SourceChange } from '@farwatch/domain';

/** Each resolves to null when done, or to the reason that it was refused. */
export interface SourceActions {
  addFeed(feed: SourceChange): Promise<string | null>;
  change(id: string, change: SourceChange): Promise<string | null>;
  removeFeed(id: string): Promise<string | null>;
  run(id: string): Promise<string | null>;
  upload(id: string, file: File): Promise<string | null>;
}
