import { resolve } from 'node:path';
import { isDatabaseFault } from '../database/databaseFault';
import type { Installation } from '../installation';
import { packedReaderApart } from '../modules/publishing/upload/readApart';
import { settle } from '../settle';
import { rejectionOf } from './files/failure';
import { whyNotShareable } from './formats/intel/sharing';
import type { Rejection } from './reader';
import { readPaths } from './readPaths';
import type { ImportRecord } from './records';
import { audienceNamed, type AudienceName } from './store/audience';
import { RecordStore, type StoredKind, type Tally } from './store/recordStore';

/** Beyond this, rejections are counted but not listed, so that a huge bad file needs no more memory. */
const MOST_LISTED = 10_000;

export interface ImportSummary extends Tally {
  readonly byKind: Partial<Record<StoredKind, Tally>>;
  readonly indicators: number;
  readonly files: number;
  readonly rejectedCount: number;
  readonly rejected: readonly Rejection[];
  readonly skipped: readonly { readonly file: string; readonly reason: string }[];
}

export type Progress =
  | {
      readonly stage: 'reading';
      readonly file: string;
      readonly files: number;
      readonly records: number;
    }
  | { readonly stage: 'indexing'; readonly left: number };

export interface ImportOptions {
  /** A reason rejects the record. */
  readonly whyUnwanted?: (record: ImportRecord) => string | null;
  /** The caller has more to import, and calls `settle` itself. */
  readonly isSettledLater?: boolean;
}

/** Stores what the paths hold and makes it searchable. A bad record or file never stops the rest. */
export async function runImport(
  installation: Installation,
  paths: readonly string[],
  audienceName: AudienceName,
  onProgress: (progress: Progress) => void = () => {},
  { whyUnwanted, isSettledLater = false }: ImportOptions = {},
): Promise<ImportSummary> {
  const audience = await audienceNamed(installation.db, audienceName);
  const rejected: Rejection[] = [];
  const skipped = new Map<string, string>();
  let [files, records, rejectedCount] = [0, 0, 0];
  const reject = (rejection: Rejection): void => {
    if (++rejectedCount <= MOST_LISTED) rejected.push(rejection);
  };

  const readPacked = installation.uploadReader && packedReaderApart(installation.uploadReader);
  const store = await RecordStore.open(installation);
  try {
    for await (const event of readPaths(paths, reject, readPacked)) {
      if (event.kind === 'skipped') {
        skipped.set(event.path, event.reason);
        continue;
      }
      const { path, name } = event.file;
      if (event.kind === 'file') files += 1;
      onProgress({ stage: 'reading', file: path, files, records });
      if (event.kind === 'file') continue;

      const { record } = event;
      records += 1;
      const reason =
        whyUnwanted?.(record) ?? (audience.organisation ? null : whyNotShareable(record));
      if (reason) {
        reject({ file: path, place: record.place, reason });
      } else if (record.kind === 'actor' && audience.organisation) {
        skipped.set(path, 'its actors only, because every customer reads dossiers');
      } else {
        await store.add(record, audience, { path: resolve(path), name }).catch((error: unknown) => {
          // A report's indicators are read as they are stored, so a file's faults surface here too.
          if (isDatabaseFault(error)) throw error;
          reject(rejectionOf(path, error));
        });
      }
    }
    await store.flush();
  } finally {
    store.close();
  }
  if (!isSettledLater)
    await settle(installation, (left) => onProgress({ stage: 'indexing', left }));

  const total = (outcome: keyof Tally): number =>
    [...store.tallies.values()].reduce((sum, tally) => sum + tally[outcome], 0);
  return {
    added: total('added'),
    updated: total('updated'),
    unchanged: total('unchanged'),
    rejected,
    rejectedCount,
    skipped: [...skipped].map(([file, reason]) => ({ file, reason })),
    files,
    indicators: store.indicatorCount,
    byKind: Object.fromEntries(store.tallies),
  };
}
