import type { Reader } from '../import/reader';
import { sourceFileOf } from '../import/files/sourceFile';
import { readPaths } from '../import/readPaths';
import type { ImportRecord, IocDraft, ReportDraft } from '../import/records';
import { feedPath } from './feeds';

type Of<Kind> = Extract<ImportRecord, { kind: Kind }>;

/** What readers gave, with each report's indicators read out while they can be. */
export class Intel {
  readonly records: ImportRecord[] = [];
  readonly reports: (Omit<ReportDraft, 'iocs'> & { iocs: IocDraft[]; version: string })[] = [];
  /** Each as `place: reason`, after the file's name where there are several files. */
  readonly rejected: string[] = [];

  of<Kind extends ImportRecord['kind']>(kind: Kind): Of<Kind>[] {
    return this.records.filter((record): record is Of<Kind> => record.kind === kind);
  }

  async add(record: ImportRecord): Promise<void> {
    this.records.push(record);
    if (record.kind !== 'report') return;
    const iocs: IocDraft[] = [];
    for await (const ioc of record.report.iocs) iocs.push(ioc);
    this.reports.push({ ...record.report, iocs, version: record.version });
  }
}

/** Reads text, or a value as JSON, with a reader that has to recognise it. */
export async function readIntel(
  reader: Reader,
  content: unknown,
  into = new Intel(),
): Promise<Intel> {
  const text = typeof content === 'string' ? content : JSON.stringify(content, null, 1);
  const file = await sourceFileOf('harbour.json', text);
  if (!(await reader.recognises(file))) throw new Error(`Not recognised as ${reader.format}.`);
  const reject = (place: string, reason: string): void => {
    into.rejected.push(`${place}: ${reason}`);
  };
  for await (const record of reader.read(file, { reject })) await into.add(record);
  return into;
}

export async function readFeedIntel(...paths: string[]): Promise<Intel> {
  const intel = new Intel();
  const events = readPaths(
    paths.map((path) => feedPath(path)),
    ({ file, place, reason }) => intel.rejected.push(`${file} ${place}: ${reason}`),
  );
  for await (const event of events) if (event.kind === 'record') await intel.add(event.record);
  return intel;
}
