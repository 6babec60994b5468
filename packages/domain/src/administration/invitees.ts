import { findPeopleTable, type PeopleTable } from './peopleTable';

export const MOST_INVITEES = 200;

export interface Invitee {
  /** As it was pasted. It may be no address at all. */
  readonly email: string;
  readonly firstName: string | null;
  readonly surname: string | null;
}

export const INVITATION_OUTCOMES = [
  'invited',
  'notAnAddress',
  'repeated',
  'domainNotAllowed',
  'alreadyMember',
  'alreadyInvited',
  'limitReached',
  'unavailable',
] as const;
export type InvitationOutcome = (typeof INVITATION_OUTCOMES)[number];

export interface InvitationResult {
  readonly email: string;
  readonly outcome: InvitationOutcome;
}

const WORD = /[^\s<>()[\],;:"“”|]+/g;
const CELL_BREAK = /[,;\t|]/;
const HEADING = /\b(e-?mail|mail|address)/i;
/** Has a domain's dot, which initials and titles do not. */
const FAILED_ADDRESS = /^\S{2,}\.\p{Ll}{2,}$/u;

const unnamed = (email: string): Invitee => ({ email, firstName: null, surname: null });
const unquoted = (word: string): string => word.replace(/^['‘’]+|(?<!['‘’.])['‘’.]+$/g, '');

function cellsOf(text: string): string[] {
  return text
    .split(CELL_BREAK)
    .map((cell) => cell.replace(/[<>()[\]"“”:]/g, ' ').replace(/\s+/g, ' '))
    .map((cell) => cell.replace(/^[ '-]+|(?<![ '-])[ '-]+$/g, ''))
    .filter((cell) => /[\p{L}\p{N}]/u.test(cell));
}

/** Mail programs write `Surname, First <address>`, and spreadsheets the first name first. */
function named(email: string, cells: readonly string[], isFromMail: boolean): Invitee {
  const [first = '', second] = cells;
  if (second !== undefined) {
    const isReversed = isFromMail && cells.length === 2;
    return { email, firstName: isReversed ? second : first, surname: isReversed ? first : second };
  }
  const [firstName, ...rest] = first.split(' ');
  return { email, firstName: firstName || null, surname: rest.join(' ') || null };
}

function readLine(line: string): Invitee[] {
  const found = [...line.matchAll(WORD)].filter(([word]) => word.includes('@'));
  if (found.length === 0) return cellsOf(line).length > 0 ? [unnamed(line.trim())] : [];

  const invitees: Invitee[] = [];
  const isRow = found.length === 1;
  /** Text that cannot be a name is reported, so that a mistyped address is never lost. */
  function namesIn(text: string, mayName: boolean, endsInName = false): string[] {
    const cells = cellsOf(text);
    const isName = (cell: string): boolean =>
      mayName && (!FAILED_ADDRESS.test(cell) || (endsInName && cell === cells.at(-1)));
    for (const cell of cells) if (!isName(cell)) invitees.push(unnamed(cell));
    return cells.filter(isName);
  }

  let end = 0;
  let isNamed = false;
  for (const { 0: word, index } of found) {
    const email = unquoted(word.replaceAll('’', "'"));
    const before = line.slice(end, index);
    const isBracketed = /[<([]\s*$/.test(before);
    end = index + word.length;
    // Outlook writes an address again as its own display name.
    if (isBracketed && invitees.at(-1)?.email.toLowerCase() === email.toLowerCase()) continue;
    const names = namesIn(before, isRow || isBracketed, isBracketed);
    isNamed = names.length > 0;
    invitees.push(named(email, names, isBracketed));
  }
  const names = namesIn(line.slice(end), isRow);
  return invitees.map((one) =>
    isRow && !isNamed && one.email.includes('@') ? named(one.email, names, false) : one,
  );
}

function readRow(row: string, { cellOf }: PeopleTable): Invitee[] {
  const [found, ...others] = readLine(cellOf(row, 'email'));
  // A row that does not fit its header is read as any other line, so that no address is lost.
  const isOnlyAddress = readLine(row).every(
    ({ email }) => email === found?.email || !email.includes('@'),
  );
  if (!found?.email.includes('@') || others.length > 0 || !isOnlyAddress) return readLine(row);
  const [first, last, name] = [
    cellOf(row, 'firstName'),
    cellOf(row, 'surname'),
    cellOf(row, 'name'),
  ];
  if (!first && !last) return [name ? named(found.email, cellsOf(name), true) : found];
  // Beside one of the two, a column headed "Name" is the other.
  const other = name.includes(first || last) ? null : name || null;
  return [{ email: found.email, firstName: first || other, surname: last || other }];
}

/** Reads a column, spreadsheet rows, or a mail program's recipients, in the order given. */
export function readInvitees(text: string): Invitee[] {
  const lines = text
    .replace(/\p{Cf}|mailto:/giu, '')
    .split(/[\r\n\u2028]+/)
    .map((line) => line.replace(/^\s*((to|cc|bcc):|[-*•]\s|\d+[.)]\s)/i, ''))
    .filter((line) => line.trim() && !/^(?:"?sep=.|```|#[^@]*$)/i.test(line));
  const table = findPeopleTable(lines);
  if (table) return table.rows.flatMap((line) => readRow(line, table));
  const [first = ''] = lines;
  const hasHeading = lines.length > 1 && !/[@.]/.test(first) && HEADING.test(first);
  return lines.slice(hasHeading ? 1 : 0).flatMap(readLine);
}
