import { rm } from 'node:fs/promises';
import { join, sep } from 'node:path';
import type { SourceRun } from '@farwatch/domain';
import { say } from '../../../i18n/message';
import { runImport } from '../../../import/runImport';
import type { Installation } from '../../../installation';
import { Refusal } from '../../../refusal';
import { PUBLIC_SUBSCRIPTION } from '../../accounts/subscriptions';
import { whyNotTaken } from '../catalogue';
import { beat, DIED, workFolderOf, type Claim } from '../claims';
import { download, type Download, type Downloaded } from '../network/download';
import type { Endpoint, Network } from '../network/request';
import type { SourceRow } from '../repository';

const MOST_LISTED = 20;

export interface Stored {
  readonly taken: number;
  /** Why the first record was rejected, or null when none was. */
  readonly problem: string | null;
}

/** What a fetcher works with: downloads, the import, and marks of how far the source has come. */
export class Run {
  constructor(
    readonly installation: Installation,
    readonly source: SourceRow,
    readonly endpoint: Endpoint,
    readonly network: Network,
    private readonly claim: Claim,
    public report: SourceRun,
    private readonly onProgress?: (report: SourceRun) => void,
  ) {}

  pathOf(name: string): string {
    return join(workFolderOf(this.claim), name);
  }

  download(name: string, job: Omit<Download, 'path'>): Promise<Downloaded> {
    const { endpoint, network, installation } = this;
    return download({ ...job, path: this.pathOf(name) }, endpoint, network, installation.now);
  }

  /** Imports a file of the work folder, and deletes it. */
  async store(name: string): Promise<Stored> {
    const { kind, subscription } = this.source;
    const summary = await runImport(
      this.installation,
      [this.pathOf(name)],
      { subscription: subscription ?? PUBLIC_SUBSCRIPTION },
      undefined,
      { whyUnwanted: (record) => whyNotTaken(kind, record), isSettledLater: true },
    );
    await rm(this.pathOf(name));
    const problems = summary.rejected
      .slice(0, MOST_LISTED)
      .map(({ file, place, reason }) => `${file}, ${place}: ${reason}`)
      .map((line) => line.replace(workFolderOf(this.claim) + sep, ''));
    const { added, updated, unchanged } = this.report;
    this.report = {
      ...this.report,
      added: added + summary.added,
      updated: updated + summary.updated,
      unchanged: unchanged + summary.unchanged,
    };
    await this.reject(problems, summary.rejectedCount);
    const taken = summary.added + summary.updated + summary.unchanged;
    return { taken, problem: problems[0] ?? null };
  }

  async reject(problems: readonly string[], count = problems.length): Promise<void> {
    this.report = {
      ...this.report,
      rejected: this.report.rejected + count,
      rejections: [...this.report.rejections, ...problems].slice(0, MOST_LISTED),
    };
    if (!(await beat(this.installation, this.claim, this.report)))
      throw new Refusal('BAD_USER_INPUT', DIED);
    this.onProgress?.(this.report);
  }

  async mark(name: string): Promise<string | null> {
    const row = await this.installation.db
      .selectFrom('source_marks')
      .select('value')
      .where('source_id', '=', this.source.id)
      .where('name', '=', name)
      .executeTakeFirst();
    return row?.value ?? null;
  }

  /** Sets all or none. Null removes a mark. */
  async setMarks(marks: Record<string, string | null>, dropsOthers = false): Promise<void> {
    const { db, now } = this.installation;
    await db.transaction().execute(async (trx) => {
      if (!(await beat({ db: trx, now }, this.claim))) throw new Refusal('BAD_USER_INPUT', DIED);
      await trx
        .deleteFrom('source_marks')
        .where('source_id', '=', this.source.id)
        .$if(!dropsOthers, (query) => query.where('name', 'in', Object.keys(marks)))
        .execute();
      const rows = Object.entries(marks).flatMap(([name, value]) =>
        value === null ? [] : [{ source_id: this.source.id, name, value }],
      );
      if (rows.length > 0) await trx.insertInto('source_marks').values(rows).execute();
    });
  }
}

export function nothingStored(name: string, { problem }: Stored): Refusal {
  const cause = problem ?? say('sources:noRecords', { name });
  return new Refusal('BAD_USER_INPUT', say('sources:nothingStored', { cause }));
}
