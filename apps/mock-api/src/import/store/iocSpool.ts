import { createHash } from 'node:crypto';
import Sqlite from 'better-sqlite3';
import { flag, type Tables } from '../../database/tables';
import type { ReportDraft } from '../records';

export type SpooledIoc = Omit<Tables['report_iocs'], 'report_id'>;

/**
 * Holds one report's distinct indicators in a temporary file while it is decided whether to store
 * them, so that a list of any length needs little memory and no lock on the records.
 */
export class IocSpool {
  private readonly database = new Sqlite('');
  private readonly insert: Sqlite.Statement;
  private readonly select: Sqlite.Statement<[], SpooledIoc>;

  constructor() {
    this.database.exec(`
      pragma journal_mode = off;
      create table iocs (
        position integer primary key, value text unique, type, original, confidence, comment,
        is_benign integer
      );
      begin;
    `);
    // A value listed both as legitimate and as hostile is hostile.
    this.insert = this.database.prepare(`
      insert into iocs values (null, ?, ?, ?, ?, ?, ?) on conflict (value) do update set
        is_benign = min(is_benign, excluded.is_benign), comment = coalesce(comment, excluded.comment)
    `);
    this.select = this.database.prepare('select * from iocs order by position');
  }

  /** Replaces what was held. The digest ignores how the values were spelled. */
  async fill(iocs: ReportDraft['iocs']): Promise<{ count: number; digest: string }> {
    this.database.exec('delete from iocs');
    for await (const { value, type, original, confidence, comment, isBenign } of iocs) {
      const written = original === value ? null : original;
      this.insert.run(value, type, written, confidence ?? null, comment ?? null, flag(isBenign));
    }
    const hash = createHash('sha256');
    let count = 0;
    for (const { value, type, confidence, comment, is_benign } of this.rows()) {
      hash.update(JSON.stringify([value, type, confidence, comment, is_benign]));
      count += 1;
    }
    return { count, digest: hash.digest('hex') };
  }

  rows(): Iterable<SpooledIoc> {
    return this.select.iterate();
  }

  close(): void {
    this.database.close();
  }
}
