import type { Locale } from '@farwatch/domain';
import { loadCatalogue } from './loadCatalogue';
import { translatorOf, type Translate } from './translate';

const loaded = new Map<Locale, Translate>();

export async function translatorFor(locale: Locale): Promise<Translate> {
  const t = loaded.get(locale) ?? translatorOf(locale, await loadCatalogue(locale));
  loaded.set(locale, t);
  return t;
}
