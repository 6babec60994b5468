import { extractIndicators, type FormIndicator } from '@farwatch/domain';
import { atField, say, type Message } from '../../../i18n/message';
import { checkEncoding, sourceFileOf } from '../../../import/files/sourceFile';
import { documentReaders } from '../../../import/formats/documents';
import type { ReadContext } from '../../../import/reader';
import type { IocDraft, ReportDraft } from '../../../import/records';
import { unreadable } from './unreadable';

const MOST_NOTES = 20;
/** Publishing indexes the text on the server's own thread, where a longer one would stall everyone. */
const MOST_CHARACTERS = 5_000_000;
/** Enough for any report's own values, and a bound on what the server's thread then checks. */
const SEARCHED = { characters: 1_000_000, values: 2000 };

export interface Upload {
  readonly name: string;
  readonly bytes: Uint8Array;
}

export interface ReadDocument {
  readonly report: Omit<ReportDraft, 'iocs' | 'original'>;
  readonly mediaType: string;
  readonly iocs: readonly IocDraft[];
  /** Addresses and domains in the text that it does not present as hostile. */
  readonly otherValues: readonly FormIndicator[];
  readonly notes: readonly Message[];
}

export type Reading = ReadDocument | { readonly reason: Message };

function otherValuesIn(markdown: string, iocs: readonly IocDraft[]): FormIndicator[] {
  const proposed = new Set(iocs.map(({ value }) => value));
  return extractIndicators(markdown.slice(0, SEARCHED.characters))
    .indicators.filter(({ type }) => ['ipv4', 'ipv6', 'cidr', 'domain'].includes(type))
    .filter(({ value }) => !proposed.has(value))
    .slice(0, SEARCHED.values)
    .map(({ type, value }) => ({ type, value }));
}

async function read({ name, bytes }: Upload): Promise<Reading> {
  const file = await sourceFileOf(name, bytes);
  if (file.headText?.trim() === '') return { reason: say('documents:empty') };
  const notes: Message[] = [];
  const reject: ReadContext['reject'] = (place, reason, note) =>
    void notes.push(note ?? atField(place, reason));
  const reader = documentReaders.find((candidate) => candidate.recognises(file));
  for await (const record of reader?.read(file, { reject }) ?? []) {
    if (record.kind !== 'report') continue;
    const { iocs: found, original, ...report } = record.report;
    if (report.markdown.length > MOST_CHARACTERS) {
      return { reason: say('documents:textTooLong') };
    }
    const iocs: IocDraft[] = [];
    for await (const ioc of found) iocs.push(ioc);
    return {
      report,
      mediaType: original?.mediaType ?? 'application/octet-stream',
      iocs,
      otherValues: otherValuesIn(report.markdown, iocs),
      notes: notes.slice(0, MOST_NOTES),
    };
  }
  checkEncoding(file);
  return {
    reason: file.headText === null ? say('documents:unknownKind') : say('documents:notAReport'),
  };
}

/** Reads a document as an import does. */
export function readUpload(upload: Upload): Promise<Reading> {
  return read(upload).catch(unreadable);
}
