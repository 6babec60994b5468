import { LINE_BREAK } from '../../import/files/lines';

const RULE = /^[ |:]*-{3}[- |:]*$/;
const DASHES = /-+/g;
const HEADING = /\S+(?: \S+)*/g;

const startsOf = (line: string, part: RegExp): number[] =>
  Array.from(line.matchAll(part), ({ index }) => index);

const cut = (line: string, starts: readonly number[]): string[] =>
  starts.map((start, at) => line.slice(at === 0 ? 0 : start, starts[at + 1]).trim());

/**
 * Rewrites a table drawn for the eye (by PowerShell, winget or wmic, or in Markdown) as one with
 * separators, on the same lines. Any other text gives null.
 */
export function separateColumns(
  text: string,
  isHeader: (cells: readonly string[]) => boolean,
): string | null {
  const lines = text.split(LINE_BREAK);
  for (const [at, line] of lines.slice(0, 40).entries()) {
    if (line.includes('\t')) return null;
    const rule = RULE.test(lines[at + 1] ?? '') ? (lines[at + 1] ?? '') : '';
    const ruled = startsOf(rule, DASHES);
    const starts = ruled.length > 1 ? ruled : startsOf(line, HEADING);
    const cellsOf = (row: string): string[] =>
      rule.includes('|') ? row.split('|') : cut(row, starts);
    if (!isHeader(cellsOf(line))) continue;
    return lines
      .map((row, n) => (n < at || RULE.test(row) ? '' : cellsOf(row).join('\t')))
      .join('\n');
  }
  return null;
}
