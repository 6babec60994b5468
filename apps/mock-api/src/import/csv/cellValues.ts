import type { Level } from '@farwatch/domain';

/** What people type in a cell that they have nothing for. */
export function isPlaceholder(cell: string): boolean {
  return /^(?:[-–—?]*|#?n\/a|none|null|unknown|tbd)$/i.test(cell);
}

/** Reads a word, or a figure on STIX's scale of 0 to 100, or a fraction with a decimal point. */
export function parseLevel(cell: string): Level | null {
  const text = cell.toLowerCase().replace(/\s*(?:confidence|%)$/, '');
  if (/^(?:(?:very )?high|h|confirmed|certain)$/.test(text)) return 'High';
  if (/^(?:medium|med|m|moderate)$/.test(text)) return 'Medium';
  if (/^(?:(?:very )?low|l)$/.test(text)) return 'Low';
  if (!/^\d+(?:[.,]\d+)?$/.test(text)) return null;
  const figure = Number(text.replace(',', '.'));
  const score = figure <= 1 && /^\d[.,]\d+$/.test(cell) ? figure * 100 : figure;
  return score > 100 ? null : score >= 70 ? 'High' : score >= 30 ? 'Medium' : 'Low';
}

export const notALevel = (cell: string): string =>
  `the confidence "${cell.slice(0, 60)}" is not High, Medium, Low or 0 to 100`;
