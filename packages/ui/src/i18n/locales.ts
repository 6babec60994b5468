import { matchLocale, type Locale } from '@farwatch/domain';
import { use } from 'react';

export type Translations = Readonly<Record<string, object | undefined>>;

// Written out, because a bundler makes a file of its own only of an import that it can read.
const IMPORTS: Record<Locale, (() => Promise<{ default: Translations }>) | null> = {
  'en-US': null,
  'bg-BG': () => import('../../locales/bg-BG.json'),
  'ca-ES': () => import('../../locales/ca-ES.json'),
  'cs-CZ': () => import('../../locales/cs-CZ.json'),
  'de-DE': () => import('../../locales/de-DE.json'),
  'el-GR': () => import('../../locales/el-GR.json'),
  'es-ES': () => import('../../locales/es-ES.json'),
  'et-EE': () => import('../../locales/et-EE.json'),
  'fi-FI': () => import('../../locales/fi-FI.json'),
  'fr-FR': () => import('../../locales/fr-FR.json'),
  'he-IL': () => import('../../locales/he-IL.json'),
  'it-IT': () => import('../../locales/it-IT.json'),
  'ja-JP': () => import('../../locales/ja-JP.json'),
  'ko-KR': () => import('../../locales/ko-KR.json'),
  'nb-NO': () => import('../../locales/nb-NO.json'),
  'nl-NL': () => import('../../locales/nl-NL.json'),
  'nn-NO': () => import('../../locales/nn-NO.json'),
  'pl-PL': () => import('../../locales/pl-PL.json'),
  'pt-BR': () => import('../../locales/pt-BR.json'),
  'ro-RO': () => import('../../locales/ro-RO.json'),
  'ru-RU': () => import('../../locales/ru-RU.json'),
  'sk-SK': () => import('../../locales/sk-SK.json'),
  'sv-SE': () => import('../../locales/sv-SE.json'),
  'tr-TR': () => import('../../locales/tr-TR.json'),
  'zh-CN': () => import('../../locales/zh-CN.json'),
};

const loading = new Map<Locale, Promise<Translations | null>>();

async function fetchTranslations(locale: Locale): Promise<Translations | null> {
  const module = await IMPORTS[locale]?.().catch((error: unknown) =>
    console.warn(`Could not load the strings of ${locale}.`, error),
  );
  return module?.default ?? null;
}

function translationsOf(locale: Locale): Promise<Translations | null> {
  const promise: Promise<Translations | null> =
    loading.get(locale) ??
    fetchTranslations(locale).then((value) => {
      // With these fields, `use` reads the promise without suspending.
      Object.assign(promise, { status: 'fulfilled', value });
      return value;
    });
  loading.set(locale, promise);
  return promise;
}

/**
 * Fetches a language's strings, once. `FarwatchProvider` does so itself, and suspends meanwhile:
 * await this first to render on a server without streaming. If it fails, English stands in.
 */
export async function loadLocale(tag: string): Promise<void> {
  await translationsOf(matchLocale([tag]));
}

/** Null when the strings are English. */
export function useTranslations(tag: string): Translations | null {
  const locale = matchLocale([tag]);
  return IMPORTS[locale] ? use(translationsOf(locale)) : null;
}
