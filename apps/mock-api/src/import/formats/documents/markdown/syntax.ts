export const LIST_ITEM = /^\s*(?:[-*+]|\d{1,3}[.)])\s/;
export const BULLET = /^(?:[•◦▪▫■□●○‣·➢►\uf0a7\uf0b7\uf0d8]\s*|[o–*-]\s+)/;
export const SENTENCE_END = /[.!?。]["”’)\]*]{0,3}$/;
/** `a\.example`, which Markdown would show as a live name. A Windows path is not one. */
export const BACKSLASH_DEFANGED =
  /(?<![\w\\.%-])[\w.-]{1,100}(?:\\\.[a-z\d][\w-]{0,62}){1,8}(?![\w\\-])/gi;

export function fenced(code: string): string {
  const longest = (code.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = '`'.repeat(longest + 1);
  return `${fence}\n${code}\n${fence}`;
}

/** Cells are Markdown already. The first row becomes the header. */
export function tableOf(rows: readonly (readonly string[])[]): string {
  const width = rows.reduce((most, row) => Math.max(most, row.length), 1);
  const lineOf = (row: readonly string[]): string =>
    `| ${Array.from({ length: width }, (_, at) =>
      (row[at] ?? '')
        .replace(/\\\n|\s+/g, ' ')
        .replaceAll('|', '\\|')
        .trim(),
    ).join(' | ')} |`;
  const [header = [], ...body] = rows;
  return [lineOf(header), `|${' --- |'.repeat(width)}`, ...body.map(lineOf)].join('\n');
}

/** Gives a function that says of each successive line whether it is a fence or lies between two. */
export function fenceTracker(): (line: string) => boolean {
  let open = '';
  return (line) => {
    const [, fence = '', rest = ''] = /^\s*(`{3,}|~{3,})(.*)/.exec(line) ?? [];
    if (open) {
      if (fence.startsWith(open) && rest.trim() === '') open = '';
      return true;
    }
    if (!rest.includes('`')) open = fence;
    return open !== '';
  };
}

/** For formats that show a heading only by its type size. Null for running text. */
export function headingLevelOf(text: string, size: number, bodySize: number): number | null {
  const ratio = size / bodySize;
  if (!(ratio >= 1.08) || text.length > 200 || !/\p{L}/u.test(text) || /[.,;]$/.test(text))
    return null;
  return 1 + [1.9, 1.35, 1.2].filter((least) => ratio < least).length;
}

/** The key that carries the most weight, such as the type size of most of a text. */
export function commonest<Key>(weighted: Iterable<readonly [Key, number]>): Key | undefined {
  const totals = new Map<Key, number>();
  for (const [key, weight] of weighted) totals.set(key, (totals.get(key) ?? 0) + weight);
  return [...totals].sort((a, b) => b[1] - a[1])[0]?.[0];
}
