import type { ImportSummary, Progress } from '../import/runImport';
import type { StoredKind } from '../import/store/recordStore';

const KIND_NAMES: Record<StoredKind, string> = {
  nvd: 'NVD records',
  cve5: 'CVE 5 records',
  kev: 'KEV entries',
  epss: 'EPSS scores',
  actor: 'Actor entries',
  technique: 'Techniques',
  report: 'Reports',
  sighting: 'Sightings',
  warninglist: 'Warninglists',
  glossary: 'Galaxy terms',
};
const MOST_LINES = 100;

const count = (value: number): string => value.toLocaleString('en-US');
/** File names and values come from the files, and must not steer the terminal. */
export const printable = (text: string): string => text.replace(/[\p{Cc}\p{Cf}]/gu, '\ufffd');

/** One line that rewrites itself on a terminal, and a line now and then in a log. */
export function progressPrinter(stream: NodeJS.WriteStream): {
  show(progress: Progress): void;
  end(): void;
} {
  const clearLine = '\r\u001b[2K';
  let next = 0;
  return {
    show(progress) {
      if (performance.now() < next) return;
      next = performance.now() + (stream.isTTY ? 100 : 5000);
      const line =
        progress.stage === 'reading'
          ? `Reading: ${count(progress.records)} records, file ${count(progress.files)}: ${printable(progress.file)}`
          : `Indexing: ${count(progress.left)} records left`;
      stream.write(stream.isTTY ? clearLine + line.slice(0, stream.columns - 1) : `${line}\n`);
    },
    end() {
      if (stream.isTTY) stream.write(clearLine);
    },
  };
}

function listed(heading: string, lines: readonly string[], total: number): string[] {
  if (total === 0) return [];
  const more = total > MOST_LINES ? [`… and ${count(total - MOST_LINES)} more (see --json)`] : [];
  return [
    `${heading} (${count(total)}):`,
    ...[...lines.slice(0, MOST_LINES), ...more].map((line) => `  ${printable(line)}`),
    '',
  ];
}

export function summaryText(summary: ImportSummary, seconds: number): string {
  const row = (name: string, ...cells: string[]): string =>
    name.padEnd(15) + cells.map((cell) => cell.padStart(11)).join('');
  const kinds = (Object.keys(KIND_NAMES) as StoredKind[]).flatMap((kind) => {
    const tally = summary.byKind[kind];
    return tally
      ? [row(KIND_NAMES[kind], count(tally.added), count(tally.updated), count(tally.unchanged))]
      : [];
  });
  const { skipped, rejected, rejectedCount } = summary;
  return [
    ...listed(
      'Skipped',
      skipped.map(({ file, reason }) => `${file}: ${reason}`),
      skipped.length,
    ),
    ...listed(
      'Rejected',
      rejected.map(({ file, place, reason }) => `${file}, ${place}: ${reason}`),
      rejectedCount,
    ),
    ...(kinds.length > 0 ? [row('', 'added', 'updated', 'unchanged'), ...kinds, ''] : []),
    `Files read: ${count(summary.files)}, in ${seconds.toFixed(1)} s. Records: ${count(summary.added)} added, ` +
      `${count(summary.updated)} updated, ${count(summary.unchanged)} unchanged, ${count(rejectedCount)} rejected. ` +
      `Indicators in new or updated reports: ${count(summary.indicators)}.`,
  ].join('\n');
}

/** Shows on standard error how many records `work` has left to index. */
export function withIndexingProgress<Result>(
  work: (onProgress: (recordsLeft: number) => void) => Promise<Result>,
): Promise<Result> {
  const progress = progressPrinter(process.stderr);
  return work((left) => progress.show({ stage: 'indexing', left })).finally(progress.end);
}
