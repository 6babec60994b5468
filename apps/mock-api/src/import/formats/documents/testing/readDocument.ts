import { sourceFileOf } from '../../../files/sourceFile';
import type { IocDraft, ReportDraft } from '../../../records';
import { documentReaders } from '..';

export type ReadReport = Omit<ReportDraft, 'iocs'> & {
  version: string;
  iocs: string[];
  rejected: string[];
};

/** Null when no reader recognises the file. */
export async function readDocument(
  name: string,
  content: string | Uint8Array,
): Promise<ReadReport | null> {
  const file = await sourceFileOf(name, content);
  const rejected: string[] = [];
  const reader = documentReaders.find((candidate) => candidate.recognises(file));
  for await (const record of reader?.read(file, { reject: (_, reason) => rejected.push(reason) }) ??
    []) {
    if (record.kind !== 'report') continue;
    const iocs = Array.from(record.report.iocs as Iterable<IocDraft>, ({ value }) => value);
    return { ...record.report, version: record.version, iocs, rejected };
  }
  return null;
}
