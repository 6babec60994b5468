import { useContext } from 'react';
import { StringsContext } from '../../i18n/strings';

/** Writes a score with one decimal, as the locale does. */
export function useScoreText(): (score: number) => string {
  const locale = useContext(StringsContext)?.instance.language;
  return (score) =>
    score.toLocaleString(locale, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
}
