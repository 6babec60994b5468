import { mergeReferences, parseCveId, type CveReference, type Ssvc } from '@farwatch/domain';
import { z } from 'zod';
import { parseDate, parseDay } from '../../dates';

/** Without its empty members, which stored records leave out. */
export function compact<T extends object>(record: T): T {
  const kept: Partial<T> = {};
  for (const key in record) {
    const value = record[key];
    const isEmpty =
      value == null || value === false || (Array.isArray(value) && value.length === 0);
    if (!isEmpty) kept[key] = value;
  }
  return kept as T;
}

/** Absent, null and blank all read as undefined. */
export const optionalText = z
  .string()
  .nullish()
  .transform((text) => text?.trim() || undefined);

export function listOf<T>(item: z.ZodType<T>): z.ZodType<T[]> {
  return z
    .array(item)
    .nullish()
    .transform((items) => items ?? []);
}

export const notACveId = (text: string): string => `"${text.slice(0, 60)}" is not a CVE id`;

export const cveId = z.string().transform((text, { issues }) => {
  const id = parseCveId(text);
  if (!id) issues.push({ code: 'custom', input: text, message: notACveId(text) });
  return id ?? '';
});

const dateBy = (parse: typeof parseDate) =>
  optionalText.transform((text, { issues }) => {
    const date = text === undefined ? undefined : parse(text);
    if (date?.error) issues.push({ code: 'custom', input: text, message: date.error });
    return date?.iso;
  });

export const timestamp = dateBy(parseDate);

export const day = dateBy(parseDay).transform((iso) => iso?.slice(0, 10));

const OUT_OF_RANGE = 'a CVSS score runs from 0 to 10';
export const cvssData = z.object({
  version: z.unknown().optional(),
  baseScore: z.preprocess(
    (score) => (typeof score === 'string' && /^\d+(?:\.\d+)?$/.test(score) ? Number(score) : score),
    z.number().min(0, OUT_OF_RANGE).max(10, OUT_OF_RANGE),
  ),
  vectorString: z.string().default(''),
});

export const translations = listOf(z.object({ lang: optionalText, value: optionalText }));
type Translations = z.infer<typeof translations>;

/** English where there is any, else the first. */
export function englishOf(texts: Translations): string {
  return (texts.find(({ lang }) => /^en/i.test(lang ?? '')) ?? texts[0])?.value ?? '';
}

export function weaknessesIn(texts: readonly (string | undefined)[]): string[] {
  const found = texts.flatMap((text) => text?.match(/NVD-CWE-\w+|CWE-\d+/gi) ?? []);
  return [
    ...new Set(found.map((id) => id.replace(/^(?:nvd-)?cwe/i, (start) => start.toUpperCase()))),
  ];
}

export const references: z.ZodType<CveReference[]> = listOf(
  z.object({ url: optionalText, source: optionalText, tags: listOf(z.string()) }),
).transform((all) =>
  mergeReferences(all.flatMap(({ url, ...rest }) => (url ? { url, ...rest } : []))),
);

export const ssvc = z
  .object({ timestamp: optionalText, options: listOf(z.record(z.string(), z.unknown())) })
  .transform(({ timestamp, options }): Ssvc => {
    const choice = (name: RegExp): string | undefined =>
      options
        .flatMap((option) => Object.entries(option))
        .filter(([key]) => name.test(key))
        .map(([, value]) => String(value).toLowerCase())[0];
    return compact({
      exploitation: choice(/^exploitation$/i),
      automatable: choice(/^automatable$/i),
      technicalImpact: choice(/^technical.?impact$/i),
      assessedAt: parseDate(timestamp ?? '').iso,
    });
  });
