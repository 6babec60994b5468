const HEADINGS = {
  email: /^(?:work|business|primary)?e?mail(?:add?ress?e?s?)?$/,
  firstName: /^(?:firstname|first|givenname|forename|vorname|prenom)$/,
  surname: /^(?:surname|lastname|last|familyname|nachname)$/,
  name: /^(?:name|fullname|displayname|nom)$/,
};
type Column = keyof typeof HEADINGS;

export interface PeopleTable {
  /** The lines under the header. Those above it are titles. */
  readonly rows: readonly string[];
  /** Empty where the table or the row lacks the column. */
  cellOf(row: string, column: Column): string;
}

const keyOf = (cell: string): string =>
  cell
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^a-z]/g, '');

function split(line: string, separator: string): string[] {
  const cell = new RegExp(`[${separator}](?: *"((?:[^"]|"")*)"|([^${separator}]*))`, 'g');
  return Array.from(`${separator}${line}`.matchAll(cell), ([, quoted, plain = '']) =>
    (quoted?.replaceAll('""', '"') ?? plain).trim(),
  );
}

/** Pasted rows whose header, somewhere above the first address, names a column of addresses. */
export function findPeopleTable(lines: readonly string[]): PeopleTable | null {
  for (const [at, line] of lines.entries()) {
    if (line.includes('@')) break;
    const separator = /[\t;|]/.exec(line)?.[0] ?? ',';
    const keys = split(line, separator).map(keyOf);
    if (!keys.some((key) => HEADINGS.email.test(key))) continue;
    return {
      rows: lines.slice(at + 1),
      cellOf: (row, column) =>
        split(row, separator)[keys.findIndex((key) => HEADINGS[column].test(key))] ?? '',
    };
  }
  return null;
}
