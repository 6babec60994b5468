import { say } from '../../../../i18n/message';
import { parseDate } from '../../../dates';
import type { ReadContext } from '../../../reader';
import { fieldValues, type Document } from '../document';
import { openingOf, partsOf, type Line } from './lines';

const PUBLISHED =
  /^(?:(?:original |first )?(?:release|publication|report|issue|published) date|date(?: (?:of (?:report|issue)|published|issued))?|(?:first |originally )?(?:published|posted|issued|released)(?: on)?|initial version)\b ?:? ?/i;
const UPDATED = /^(?:last )?(?:revised|updated|modified)(?: on)?\b ?:? ?/i;
const YEAR_FIRST = /(?<!\d)(20\d\d)([-_]?)(\d\d)\2(\d\d)(?:\d{3,4})?(?!\d)/;

/** Bare numbers, which a spreadsheet might mean as dates, are not dates in prose. */
export function dateIn(text: string): string | undefined {
  return text.length < 50 && /\d{4}/.test(text) && !/^[\d.]{1,7}$|^\d+$/.test(text)
    ? parseDate(text).iso
    : undefined;
}

function labelledDate(parts: readonly string[], label: RegExp): string | undefined {
  for (const [at, part] of parts.entries()) {
    const date = label.test(part) && dateIn(part.replace(label, '') || (parts[at + 1] ?? ''));
    if (date) return date;
  }
  return undefined;
}

function dateInName(name = ''): string | undefined {
  const [, year, , month, day] = YEAR_FIRST.exec(name) ?? [];
  return year && parseDate(`${year}-${month}-${day}`).iso;
}

/** `names` are the report's id and its file's name, which may begin with the day. */
export function datesOf(
  { frontMatter }: Document,
  lines: readonly Line[],
  names: readonly (string | undefined)[],
  context: ReadContext,
): { publishedAt?: string; updatedAt?: string } {
  function declared(...fields: string[]): string | undefined {
    const [value] = fieldValues(frontMatter, ...fields);
    const date = value === undefined ? undefined : parseDate(value);
    if (date?.error !== undefined) {
      const text = (value ?? '').trim().slice(0, 60);
      const note = date.isAmbiguous
        ? say('documents:ambiguousDate', { text })
        : say('documents:notADate', { text });
      context.reject('front matter', date.error, note);
    }
    return date?.iso;
  }
  const opening = openingOf(lines).flatMap(({ text }) => partsOf(text));
  const revisions = lines
    .slice(-15)
    .map(({ text }) => text)
    .filter((text) => /^initial version/i.test(text));
  const standalone = openingOf(lines)
    .filter(({ kind }) => kind === 'heading' || kind === 'text')
    .flatMap(({ text }) => partsOf(text));
  const updatedAt =
    declared('updated', 'modified', 'lastmod', 'lastmodified', 'lastmodifiedat') ??
    labelledDate(opening, UPDATED);
  const publishedAt =
    declared('date', 'published', 'publishedat', 'publishdate', 'created') ??
    labelledDate([...opening, ...revisions], PUBLISHED) ??
    standalone.map(dateIn).find(Boolean) ??
    names.map(dateInName).find(Boolean) ??
    updatedAt;
  if (!publishedAt) {
    for (const text of opening.map((part) => part.replace(PUBLISHED, '').trim())) {
      const date = /^[\d/ -]{1,20}\d{4}$/.test(text) ? parseDate(text) : undefined;
      if (date?.error === undefined || !date.isAmbiguous) continue;
      context.reject('the opening lines', date.error, say('documents:ambiguousDateLine', { text }));
      break;
    }
  }
  return { publishedAt, updatedAt };
}
