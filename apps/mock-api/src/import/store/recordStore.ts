import { groupBy } from '../../database/batches';
import { readSetting } from '../../database/settings';
import type { SourceKind } from '../../database/tables';
import type { Installation } from '../../installation';
import type { ImportRecord } from '../records';
import type { Audience } from './audience';
import type { Outcome } from './editions';
import { IocSpool } from './iocSpool';
import { withKeptIocs } from './keptIocs';
import type { OfferedReport } from './reportIdentity';
import { storeReport } from './reportRows';
import { sightingRowOf, storeSightingRows, type SightingRow } from './sightingRows';
import { sourceRowOf, storeSourceRows, type SourceRow } from './sourceRecords';

// A batch is one transaction, and a server's writes wait for it.
const BATCH = { rows: 1000, characters: 4_000_000 };

export type StoredKind = SourceKind | 'report' | 'sighting';
export type Tally = Record<Outcome, number>;

/** Stores records in batches. What it has stored is searchable after `settle`. */
export class RecordStore {
  readonly tallies = new Map<StoredKind, Tally>();
  /** In the reports that were added or updated. */
  indicatorCount = 0;
  private readonly spool = new IocSpool();
  private sources: SourceRow[] = [];
  private sightings: SightingRow[] = [];
  private characters = 0;

  private constructor(
    private readonly installation: Installation,
    private readonly obfuscationKey: string,
    private readonly isSample: boolean,
  ) {}

  static async open(installation: Installation, isSample = false): Promise<RecordStore> {
    const key = await readSetting(installation.db, 'obfuscation_key');
    if (!key) throw new Error('The data folder has no obfuscation key.');
    return new RecordStore(installation, key, isSample);
  }

  async add(
    record: ImportRecord,
    audience: Audience,
    file: OfferedReport['file'] = null,
  ): Promise<void> {
    const { obfuscationKey, isSample, spool } = this;
    const { db, now } = this.installation;
    if (record.kind === 'report') {
      const { report: draft, version } = record;
      const iocs = await spool.fill(
        draft.keepsIoc ? withKeptIocs(db, draft, audience) : draft.iocs,
      );
      const addedAt = (isSample && draft.publishedAt) || now().toISOString();
      const offered = { draft, version, audience, file, spool, iocs, addedAt, isSample };
      const outcome = await db.transaction().execute((trx) => storeReport(trx, offered));
      if (outcome !== 'unchanged') this.indicatorCount += iocs.count;
      return this.count('report', [outcome]);
    }
    if (record.kind === 'sighting') {
      this.sightings.push(
        sightingRowOf(record.sighting, { audience, obfuscationKey, isSample, now: now() }),
      );
    } else {
      const row = sourceRowOf(record, isSample);
      this.sources.push(row);
      this.characters += row.data.length;
    }
    const rows = this.sources.length + this.sightings.length;
    if (rows >= BATCH.rows || this.characters >= BATCH.characters) await this.flush();
  }

  async flush(): Promise<void> {
    const { sources, sightings } = this;
    [this.sources, this.sightings, this.characters] = [[], [], 0];
    if (sources.length + sightings.length === 0) return;
    await this.installation.db.transaction().execute(async (trx) => {
      for (const [kind, rows] of groupBy(sources, (row) => row.kind)) {
        this.count(kind, await storeSourceRows(trx, kind, rows, this.installation.now()));
      }
      if (sightings.length > 0)
        this.count('sighting', await storeSightingRows(trx, sightings, this.installation.now()));
    });
  }

  close(): void {
    this.spool.close();
  }

  private count(kind: StoredKind, outcomes: readonly Outcome[]): void {
    const tally = this.tallies.get(kind) ?? { added: 0, updated: 0, unchanged: 0 };
    for (const outcome of outcomes) tally[outcome] += 1;
    this.tallies.set(kind, tally);
  }
}
