import { codeOf, messageOf } from '../import/files/failure';

/** SQLite reports a quota or a limit on file size as a failed write. 53100 is PostgreSQL's. */
const NO_ROOM = /^(?:SQLITE_(?:FULL|IOERR_(?:WRITE|SHMSIZE|SHMOPEN))|ENOSPC|EDQUOT|EFBIG|53100)$/;

export const isDiskFull = (error: unknown): boolean => NO_ROOM.test(codeOf(error));

export const isDamage = (error: unknown): boolean =>
  /^SQLITE_(?:CORRUPT|NOTADB)/.test(codeOf(error));

/** What an operator should know and do. A damaged index mends itself, so damage is to the records. */
export function adviceOn(error: unknown): string | null {
  if (isDiskFull(error)) {
    return `The disk is full, or a quota is reached (${messageOf(error)}). What was stored is safe. Make room for the data folder and for temporary files, and try again.`;
  }
  return isDamage(error)
    ? `records.db in the data folder is damaged (${messageOf(error)}). Keep a copy of the folder, and bring back a backup with \`farwatch restore\`.`
    : null;
}
