import {
  checkIndicator,
  NAMED_IOC_TYPES,
  parseCveId,
  parseIndicator,
  type IocType,
} from '@farwatch/domain';
import { isPlaceholder } from '../../csv/cellValues';
import { headRows, possibleDelimiters, type CsvRow } from '../../csv/rows';
import { parseDate } from '../../dates';
import type { SourceFile } from '../../reader';
import { typeFromFileName } from './fileName';
import {
  addCell,
  addTypedCell,
  emptyRow,
  problemWith,
  remarkRow,
  typeOfWord,
  type ListLayout,
  type ListRow,
} from './listRow';
import { isSentence } from './prose';

/** A delimiter that never occurs, for one value a line: a URL may hold commas. */
const WHOLE_LINES = '\x1f';
const MAX_TITLE_ROWS = 8;
const BULLET = /^(?:[-*•]|\d{1,4}[.)])\s+/;
const HOSTS_FILE = /^(?:0\.0\.0\.0|127\.0\.0\.1)\s+(?=[\w-]+\.[\w.-]*[a-z])/i;
const LABELLED = /^([a-z][\w -]{1,24}):\s+(\S.*)$/i;

interface PlainRow extends ListRow {
  isProse?: boolean;
  /** It does not even resemble an indicator. */
  isStray?: boolean;
}

const isNamed = (type?: IocType): boolean => NAMED_IOC_TYPES.some((named) => named === type);

/** One word that is neither a date, a number nor a file's name, and has an indicator's punctuation. */
function isMeantAsIndicator(text: string): boolean {
  if (!/^\S*[.@:]\S+$|^[\da-f]{25,}$/i.test(text) || /^\d*[.,]?\d+$|^tlp:/i.test(text))
    return false;
  const { problem } = checkIndicator(text);
  return (
    problem !== 'file-name' &&
    problem !== 'unrecognised' &&
    parseDate(text).iso === undefined &&
    !/^\d\d?:\d\d/.test(text)
  );
}

/** Takes the values that a cell begins with, and gives back the words after them. */
function takeValues(row: ListRow, cell: string, hint?: IocType): string {
  const whole = parseIndicator(cell, hint);
  if (whole) {
    row.indicators.push(whole);
    return '';
  }
  for (const { 0: token, index } of cell.matchAll(/[^\s,;|"]+/g)) {
    if (!isMeantAsIndicator(token) && !parseIndicator(token) && !parseCveId(token))
      return cell.slice(index);
    addCell(row, token, hint);
  }
  return '';
}

/** Which cell a row's type word is about, or -1 when the word is a mere label: `192.0.2.1,process`. */
function valuePosition(cells: readonly string[], wordAt: number): number {
  const hint = typeOfWord(cells[wordAt] ?? '');
  const beside = wordAt === 0 ? 1 : wordAt - 1;
  if (isNamed(hint))
    return wordAt > 0 && /^[\d.]+$|^[\da-f]{32,}$/i.test(cells[beside] ?? '') ? -1 : beside;
  const parsed = cells.findIndex((cell) => parseIndicator(cell.split(/[\s,;]/)[0] ?? '', hint));
  const meant = cells.findIndex(isMeantAsIndicator);
  return meant >= 0 && (parsed < 0 || meant < parsed) ? meant : parsed >= 0 ? parsed : beside;
}

function readCells(cells: readonly string[], hint?: IocType): PlainRow {
  const row: PlainRow = emptyRow();
  const wordAt = cells.length > 1 ? cells.slice(0, 3).findIndex(typeOfWord) : -1;
  const valueAt = wordAt < 0 ? -1 : valuePosition(cells, wordAt);
  const comments: string[] = [];
  for (const [at, cell] of cells.entries()) {
    const first = row.indicators[0];
    if (at === wordAt) continue;
    if (at === valueAt) addTypedCell(row, cell, cells[wordAt] ?? '');
    else if (cells.length > 1 && parseDate(cell).iso && !/^\d{5}$/.test(cell)) row.date ??= cell;
    else if (first && first.type !== 'url' && /^https?:\/\/\S+$/.test(cell)) row.link = cell;
    else if (first && (wordAt >= 0 || isNamed(hint)) && /\s/.test(cell)) comments.push(cell);
    else if (/^(?:legitimate|benign|malicious|suspicious)$/i.test(cell)) row.classification = cell;
    else {
      const rest = takeValues(row, cell, at === 0 ? hint : undefined);
      if (cells.length === 1) row.isProse = isSentence(rest);
      comments.push(rest);
    }
  }
  row.comment = comments.filter(Boolean).join(', ');
  return row;
}

function rowReader(fileHint?: IocType): (csv: CsvRow) => PlainRow {
  let hint = fileHint;
  let hasBegun = false;
  return (csv) => {
    const [first = '', ...others] = csv.cells.filter((cell) => !isPlaceholder(cell));
    if (csv.isComment || /^(?:[;!]|[-=_*]{3,}$|$)/.test(first)) return remarkRow(csv);
    const [text = '', ...trailing] = first
      .replace(BULLET, '')
      .replace(HOSTS_FILE, '')
      .split(/\s+(?:#|\/\/|;)\s*/);

    const isAlone = others.length === 0;
    const heading = isAlone && (!isNamed(fileHint) || !hasBegun) ? typeOfWord(text) : undefined;
    if (heading || (isAlone && /^[\p{L}\d ()-]+:$/u.test(text))) {
      hint = heading ?? fileHint;
      return { ...remarkRow(csv), isProse: isSentence(text.replace(/:$/, '.')) };
    }
    const isHeader =
      !hasBegun && !isAlone && [text, ...others].every((cell) => /^[\p{L} _]+$/u.test(cell));
    if (isHeader) return { ...remarkRow(csv), isProse: isSentence(csv.cells.join(' ')) };

    const [, label = '', labelled = ''] = LABELLED.exec(text) ?? [];
    const cells =
      typeOfWord(label) && !isNamed(typeOfWord(label))
        ? [label, labelled, ...others]
        : [text, ...others];
    const isTitle = !hasBegun && isNamed(hint) && /^[^\\/]*\s[^\\/]*$/.test(text);
    const row = readCells(cells, isTitle ? undefined : hint);
    row.comment = [row.comment, ...trailing].filter(Boolean).join(', ');

    if (row.indicators.length + row.problems.length > 0 || row.cveId) {
      hasBegun = true;
      if (isNamed(hint)) row.isProse = isSentence(text);
      return row;
    }
    const line = csv.cells.filter(Boolean).join(', ');
    const isRemark = /^tlp\b/i.test(text) || (!hasBegun && !/^\S+\.\S+$/.test(text));
    if (isRemark) return { ...remarkRow(csv), isProse: isSentence(line) };
    const reason = checkIndicator(text, hint).reason ?? 'not an indicator';
    return {
      ...emptyRow(),
      problems: [problemWith(text, reason)],
      isProse: isSentence(line),
      isStray: true,
    };
  };
}

/** The delimiter that most rows have, and among those the one that gives the most indicators. */
function chooseDelimiter(file: SourceFile): string {
  const scores = possibleDelimiters(file).map((delimiter) => {
    const rows = headRows(file, delimiter).filter(({ isComment }) => !isComment);
    const withValue = rows.filter(({ cells }) => cells.some((cell) => parseIndicator(cell)));
    const isLoneUrl =
      rows.length === 1 && /^\S+:\/\/\S+$/.test(rows[0]?.cells.join(delimiter) ?? '');
    const split = withValue.filter(({ cells }) => cells.length > 1).length;
    return { delimiter, score: !isLoneUrl && split * 3 > withValue.length * 2 ? split : 0 };
  });
  const [best] = scores.sort((a, b) => b.score - a.score);
  return best?.score ? best.delimiter : WHOLE_LINES;
}

/** Lines that begin with an indicator or its type, with no header, and no sentence among them. */
export function plainLayout(file: SourceFile): ListLayout | null {
  const hint = typeFromFileName(file.name);
  const delimiter = chooseDelimiter(file);
  const csvRows = headRows(file, delimiter).filter(({ isComment }) => !isComment);
  const rows = csvRows.map(rowReader(hint));
  const titles = rows.findIndex(({ remark }) => remark === undefined);
  // A file that is named as a table is no document, so its title may be a sentence.
  const checked = /\.[ct]sv$/i.test(file.name) ? rows.slice(Math.max(titles, 0)) : rows;
  if (checked.some(({ isProse }) => isProse)) return null;

  const entries = rows.filter(
    (row) => !row.isStray && row.indicators.length + row.problems.length > 0,
  );
  const strays = rows.filter(({ isStray }) => isStray).length;
  if (entries.length === 0 || strays > entries.length || titles > MAX_TITLE_ROWS) return null;

  const types = entries.flatMap(({ indicators }) => indicators.map(({ type }) => type));
  // Any text would do as a process or a mutex, so a heading alone cannot make such a list.
  const isVouchedFor =
    isNamed(hint) ||
    types.some((type) => !isNamed(type)) ||
    (types.length === 0 && entries.length === rows.length);
  const isOfPeople =
    titles > 0 &&
    types.every((type) => type === 'email') &&
    entries.every(({ comment }) => comment);
  return isVouchedFor && !isOfPeople ? { delimiter, rowReader: () => rowReader(hint) } : null;
}
