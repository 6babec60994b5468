import { parseCveId } from '@farwatch/domain';
import { findTable, tableDateParser, tableRows, type CsvTable } from '../../csv/table';
import { parseDay } from '../../dates';
import { UnreadableFile, type Reader, type SourceFile } from '../../reader';
import { notACveId } from './fields';

const HEADINGS = {
  cve: ['cve', 'cveid'],
  score: ['epss', 'epssscore'],
  percentile: ['percentile', 'epsspercentile'],
  date: ['date', 'scoredate'],
};
type Table = CsvTable<keyof typeof HEADINGS>;

const epssTable = (file: SourceFile): Table | null =>
  findTable(file, HEADINGS, (has) => has('cve') && has('score'));

/** From 0 to 1, also with a decimal comma or as a percentage, whose sign may be in the heading. */
function probabilityOf(text: string, heading = ''): number | null {
  const [, digits, percent] = /^\+?(\d*[.,]?\d+(?:e[+-]?\d+)?)\s*(%)?$/i.exec(text) ?? [];
  const number = Number(digits?.replace(',', '.'));
  const value = percent || heading.includes('%') ? Number((number / 100).toPrecision(12)) : number;
  return value >= 0 && value <= 1 ? value : null;
}

/** From the `#model_version:…,score_date:…` line, else from the file's name. */
function fileDay({ preamble, file }: Table): string {
  for (const { line, cells } of preamble) {
    const written = /score_date:\s*([^,;\t]+)/i.exec(cells.join(','))?.[1];
    if (!written) continue;
    const date = parseDay(written);
    if (date.error !== undefined) throw new UnreadableFile(`line ${line}`, date.error);
    return date.iso.slice(0, 10);
  }
  return parseDay(/\d{4}-\d\d-\d\d/.exec(file.name)?.[0] ?? '').iso?.slice(0, 10) ?? '';
}

export const epssReader: Reader = {
  format: 'EPSS',
  recognises: (file) => epssTable(file) !== null,
  async *read(file, context) {
    const table = epssTable(file);
    if (!table) return;
    if (table.positions.percentile === undefined) {
      throw new UnreadableFile(
        `line ${table.header.line}`,
        'EPSS scores need a "percentile" column',
      );
    }
    const { header, positions } = table;
    const day = fileDay(table);
    const readDate = tableDateParser(table, ['date'], parseDay);
    for await (const { place, get, misfit } of tableRows(table, context)) {
      const cveId = parseCveId(get('cve'));
      const score = probabilityOf(get('score'), header.cells[positions.score ?? -1]);
      const percentile = probabilityOf(get('percentile'), header.cells[positions.percentile ?? -1]);
      const ownDate = get('date') ? await readDate(get('date')) : null;
      if (misfit) context.reject(place, misfit);
      else if (!cveId) context.reject(place, notACveId(get('cve')));
      else if (score === null || percentile === null) {
        const column = score === null ? 'score' : 'percentile';
        context.reject(place, `the ${column} "${get(column)}" is not a number from 0 to 1`);
      } else if (ownDate?.error) context.reject(place, ownDate.error);
      else {
        const date = ownDate?.iso?.slice(0, 10) ?? day;
        yield { kind: 'epss', place, score: { cveId, score, percentile, date } };
      }
    }
  },
};
