import type { Locale } from '@farwatch/domain';
import { english } from './english';
import type { Catalogue } from './translate';

/** The bundler makes a chunk of each file that this path can name. */
export async function loadCatalogue(locale: Locale): Promise<Catalogue> {
  if (locale === 'en-US') return english;
  return ((await import(`../../locales/${locale}.json`)) as { default: Catalogue }).default;
}
