import type { Locale } from '@farwatch/domain';

// Written out, because Intl differs between a server and a browser, and Chromium lacks Nynorsk.
const OWN_NAMES: Readonly<Partial<Record<string, string>>> = {
  'en-US': 'English (United States)',
  'bg-BG': 'български (България)',
  'ca-ES': 'català (Espanya)',
  'cs-CZ': 'čeština (Česko)',
  'de-DE': 'Deutsch (Deutschland)',
  'el-GR': 'Ελληνικά (Ελλάδα)',
  'es-ES': 'español (España)',
  'et-EE': 'eesti (Eesti)',
  'fi-FI': 'suomi (Suomi)',
  'fr-FR': 'français (France)',
  'he-IL': 'עברית (ישראל)',
  'it-IT': 'italiano (Italia)',
  'ja-JP': '日本語 (日本)',
  'ko-KR': '한국어(대한민국)',
  'nb-NO': 'norsk bokmål (Norge)',
  'nl-NL': 'Nederlands (Nederland)',
  'nn-NO': 'norsk nynorsk (Noreg)',
  'pl-PL': 'polski (Polska)',
  'pt-BR': 'português (Brasil)',
  'ro-RO': 'română (România)',
  'ru-RU': 'русский (Россия)',
  'sk-SK': 'slovenčina (Slovensko)',
  'sv-SE': 'svenska (Sverige)',
  'tr-TR': 'Türkçe (Türkiye)',
  'zh-CN': '中文（中国）',
} satisfies Record<Locale, string>;

/** Each language goes by its own name, so that someone who reads no other can find it. */
export function ownName(locale: string): string {
  return (
    OWN_NAMES[locale] ??
    new Intl.DisplayNames(locale, { type: 'language', languageDisplay: 'standard' }).of(locale) ??
    locale
  );
}
