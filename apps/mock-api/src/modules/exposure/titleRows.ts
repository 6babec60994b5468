import { draftOfLine } from '@farwatch/domain';

/** A line of a list that has no header. */
export interface ListLine {
  readonly number: number;
  /** Without the empty ones. */
  readonly cells: readonly string[];
  readonly hasSeparator: boolean;
  readonly isBeforeGap: boolean;
}

const MOST_TITLE_ROWS = 8;
const DATE = /\b(?:\d{4}[-/]\d\d?[-/]\d\d?|\d\d?[-/.]\d\d?[-/.]20\d\d)(?:[T ]\d\d?:[\d:.]+Z?)?/gi;
const TITLE_WORD = new RegExp(
  `^(?:${`our my all installed approved software products? applications? apps programs assets?
    inventory lists? register overview export(?:ed)? report generated created updated printed
    confidential q[1-4] (?:software|produkt)?liste produkte stand inventar inventaire inventario
    lista logiciels produits productos prodotti produtos`.replace(/\s+/g, '|')})$`,
);
const FILLER = /^(?:of|as|on|at|in|by|for|the|and|use|des?|der|di|\d+)$/;

const hasVersion = ({ cells }: ListLine): boolean =>
  cells.length > 1 || draftOfLine(cells[0] ?? '').version !== undefined;

/** One such word is not enough: Jira Software and OCS Inventory are products. */
function readsAsTitle({ cells }: ListLine): boolean {
  const written = cells.join(' ');
  const text = written.replace(DATE, ' ');
  if (/^(?:cpe|pkg):|\d\.\d/i.test(text)) return false;
  const words = text.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];
  const signs = words.filter((word) => TITLE_WORD.test(word)).length + Number(text !== written);
  if (signs > 0 && words.every((word) => TITLE_WORD.test(word) || FILLER.test(word))) return true;
  return signs > 1 && (cells.length === 1 || text !== written);
}

/** Whether the first line is laid out unlike all the products under it. */
function standsApart([first, ...others]: readonly ListLine[]): boolean {
  if (!first || hasVersion(first) || /^(?:cpe|pkg):/i.test(first.cells[0] ?? '')) return false;
  if (others.filter(hasVersion).length < Math.max(2, others.length / 2)) return false;
  return (
    (first.isBeforeGap && !others.slice(0, -1).some(({ isBeforeGap }) => isBeforeGap)) ||
    others.every(({ cells }) => cells.length > (first.hasSeparator ? 2 : 1))
  );
}

/**
 * Takes the titles off a list. A line that only its layout marks is `doubtful`: it may as well be
 * a product without a version, which must not go missing.
 */
export function withoutTitles(lines: readonly ListLine[]): {
  readonly rows: readonly ListLine[];
  readonly doubtful?: ListLine;
} {
  const listed = lines.filter(({ cells }) => !(cells.length === 1 && cells[0]?.endsWith(':')));
  const firstProduct = listed.findIndex((line) => hasVersion(line) && !readsAsTitle(line));
  const top = Math.min(firstProduct < 0 ? listed.length : firstProduct, MOST_TITLE_ROWS);
  const rows = listed.filter((line, at) => at >= top || !readsAsTitle(line));
  const isAboveTitle = rows[0] === listed[0] && rows.length < listed.length;
  return { rows, doubtful: isAboveTitle || standsApart(rows) ? rows[0] : undefined };
}
