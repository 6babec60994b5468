import { countryNameIn } from '@farwatch/domain';
import { useCallback } from 'react';
import { useLocale } from 'react-aria-components';
import { listsStrings, useStrings } from '../../i18n';

interface Term {
  (text: string): string;
  (text?: string | null): string | null;
}

const { terms } = listsStrings.english;

const isTerm = (text: string): text is keyof typeof terms => Object.hasOwn(terms, text);

/**
 * Words a value that records hold in English: a country, region, sector, category, level or tag.
 * One that Farwatch does not know stays as it is. Regions have strings, as Chromium names none.
 */
export function useTerm(): Term {
  const t = useStrings(listsStrings);
  const { locale } = useLocale();
  return useCallback(
    (text?: string | null) => {
      if (text == null) return null;
      return isTerm(text) ? t(`terms.${text}`) : countryNameIn(locale, text);
    },
    [t, locale],
  ) as Term;
}
