import type { ReportDraft } from '../../../import/records';

const LONGEST_NAME = 200;

const ENDINGS: Partial<Record<ReportDraft['format'], readonly string[]>> = {
  pdf: ['.pdf'],
  docx: ['.docx'],
  markdown: ['.md', '.markdown', '.txt'],
  text: ['.txt'],
};

/** Without folders, or the invisible characters that make a name read as another. */
export function plainFileName(given: string): string {
  const name = Buffer.from(given.split(/[/\\]/).at(-1) ?? '')
    .toString()
    .replace(/[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu, '')
    .trim();
  const letters = [...name];
  if (letters.length <= LONGEST_NAME) return name || 'report';
  return [...letters.slice(0, LONGEST_NAME - 20), '…', ...letters.slice(-19)].join('');
}

/** A reader's computer opens a download by its ending, so the ending follows the content. */
export function nameForFormat(name: string, format: ReportDraft['format']): string {
  const endings = ENDINGS[format] ?? [];
  const fits = endings.some((ending) => name.toLowerCase().endsWith(ending));
  return fits ? name : `${name}${endings[0] ?? ''}`;
}
