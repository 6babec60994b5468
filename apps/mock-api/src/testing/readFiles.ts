import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { sourceFileOf } from '../import/files/sourceFile';
import { readPaths } from '../import/readPaths';
import type { Reader, Rejection } from '../import/reader';
import type { ImportRecord, IocDraft, ReportDraft } from '../import/records';

type Content = string | Uint8Array;

/** Everything that reading gave, with paths relative to the folder. */
export class Reading {
  readonly formats: Record<string, string> = {};
  readonly skipped: Record<string, string> = {};
  readonly rejected: Rejection[] = [];
  readonly records: ImportRecord[] = [];
  /** With each report's indicators read out while they can be. */
  readonly reports: (Omit<ReportDraft, 'iocs'> & { iocs: IocDraft[]; version: string })[] = [];

  get iocs(): IocDraft[] {
    return this.reports.flatMap(({ iocs }) => iocs);
  }

  of<Kind extends ImportRecord['kind']>(kind: Kind): Extract<ImportRecord, { kind: Kind }>[] {
    return this.records.filter(
      (record): record is Extract<ImportRecord, { kind: Kind }> => record.kind === kind,
    );
  }

  /** Each rejection as `place: reason`. */
  get problems(): string[] {
    return this.rejected.map(({ place, reason }) => `${place}: ${reason}`);
  }

  async add(record: ImportRecord): Promise<void> {
    this.records.push(record);
    if (record.kind !== 'report') return;
    const iocs: IocDraft[] = [];
    for await (const ioc of record.report.iocs) iocs.push(ioc);
    this.reports.push({ ...record.report, iocs, version: record.version });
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
    else await reading.add(event.record);
  }
  return reading;
}

/** Reads one file, named directly. */
export async function readContent(name: string, content: Content): Promise<Reading> {
  return readFrom(await folderWith({ [name]: content }), name);
}

/** Reads text, or a value as JSON, with a reader that has to recognise it. */
export async function readWith(
  reader: Reader,
  content: unknown,
  into = new Reading(),
): Promise<Reading> {
  const text = typeof content === 'string' ? content : JSON.stringify(content, null, 1);
  const file = await sourceFileOf('harbour.json', text);
  if (!(await reader.recognises(file))) throw new Error(`Not recognised as ${reader.format}.`);
  const reject = (place: string, reason: string): void =>
    void into.rejected.push({ file: file.path, place, reason });
  for await (const record of reader.read(file, { reject })) await into.add(record);
  return into;
}
