import { matchLocale, type Locale } from '@farwatch/domain';
import { wordWith, type Word } from '../i18n/translate';
import { translatorFor } from '../i18n/translatorFor';

/** The one that `Accept-Language` likes best among ours, or else English. */
export function localeOf({ headers }: Request): Locale {
  const wanted = (headers.get('accept-language') ?? '')
    .split(',')
    .map((tag) => ({ tag, weight: Number(/;\s*q=([\d.]+)/i.exec(tag)?.[1] ?? 1) }))
    .filter(({ weight }) => weight > 0)
    .sort((one, other) => other.weight - one.weight);
  return matchLocale(wanted.map(({ tag }) => tag.replace(/\s/g, '')));
}

export async function wordFor(request: Request): Promise<Word> {
  return wordWith(await translatorFor(localeOf(request)));
}
