import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { readPaths } from '../import/readPaths';
import type { Rejection } from '../import/reader';
import type { ImportRecord, IocDraft } from '../import/records';

type Content = string | Uint8Array;

/** Everything that reading gave, with paths relative to the folder. */
export class Reading {
  readonly formats: Record<string, string> = {};
  readonly skipped: Record<string, string> = {};
  readonly rejected: Rejection[] = [];
  readonly records: ImportRecord[] = [];
  readonly iocs: IocDraft[] = [];

  of<Kind extends ImportRecord['kind']>(kind: Kind): Extract<ImportRecord, { kind: Kind }>[] {
    return this.records.filter(
      (record): record is Extract<ImportRecord, { kind: Kind }> => record.kind === kind,
    );
  }

  /** Each rejection as `place: reason`. */
  get problems(): string[] {
    return this.rejected.map(({ place, reason }) => `${place}: ${reason}`);
  }
}

/** A folder that is removed when the test ends. */
export async function folderWith(files: Record<string, Content>): Promise<string> {
  const folder = await mkdtemp(join(tmpdir(), 'farwatch-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  for (const [name, content] of Object.entries(files)) {
    await mkdir(dirname(join(folder, name)), { recursive: true });
    await writeFile(join(folder, name), content);
  }
  return folder;
}

export async function readFrom(folder: string, ...names: string[]): Promise<Reading> {
  const reading = new Reading();
  const short = (path: string): string => path.slice(folder.length + 1);
  const paths = names.length > 0 ? names.map((name) => join(folder, name)) : [folder];
  const reject = (one: Rejection): void =>
    void reading.rejected.push({ ...one, file: short(one.file) });
  for await (const event of readPaths(paths, reject)) {
    if (event.kind === 'skipped') reading.skipped[short(event.path)] = event.reason;
    else if (event.kind === 'file') reading.formats[short(event.file.path)] = event.format;
    else {
      reading.records.push(event.record);
      if (event.record.kind !== 'report') continue;
      for await (const ioc of event.record.report.iocs) reading.iocs.push(ioc);
    }
  }
  return reading;
}

/** Reads one file, named directly. */
export async function readContent(name: string, content: Content): Promise<Reading> {
  return readFrom(await folderWith({ [name]: content }), name);
}
