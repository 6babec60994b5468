/** The languages that Farwatch speaks. The first is the default. */
export const LOCALES = [
  'en-US',
  'bg-BG',
  'ca-ES',
  'cs-CZ',
  'de-DE',
  'el-GR',
  'es-ES',
  'et-EE',
  'fi-FI',
  'fr-FR',
  'he-IL',
  'it-IT',
  'ja-JP',
  'ko-KR',
  'nb-NO',
  'nl-NL',
  'nn-NO',
  'pl-PL',
  'pt-BR',
  'ro-RO',
  'ru-RU',
  'sk-SK',
  'sv-SE',
  'tr-TR',
  'zh-CN',
] as const;

export type Locale = (typeof LOCALES)[number];

/** Codes that browsers still send for a language that has another. */
const SAME_LANGUAGE: ReadonlyMap<string, string> = new Map([
  ['no', 'nb'],
  ['iw', 'he'],
  ['mo', 'ro'],
]);

function localeOf(tag: string): Locale | undefined {
  const [given = ''] = tag.trim().toLowerCase().split(/[-_;]/);
  const language = SAME_LANGUAGE.get(given) ?? given;
  return LOCALES.find((locale) => locale.startsWith(`${language}-`));
}

/** The first of these BCP 47 tags whose language Farwatch has, in any region, or else English. */
export function matchLocale(tags: readonly (string | null | undefined)[]): Locale {
  return tags.map((tag) => localeOf(tag ?? '')).find(Boolean) ?? LOCALES[0];
}
