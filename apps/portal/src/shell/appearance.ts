import { matchLocale, type ThemeChoice } from '@farwatch/domain';
import { createContext, useCallback, useLayoutEffect, useMemo, useState } from 'react';
import { readSession, writeSession } from '../storage/sessionStore';
import { useTimedFlag } from './useTimedFlag';

const THEME_TRANSITION_MS = 1000;

export interface Appearance {
  /** Null follows the system. */
  readonly theme: ThemeChoice | null;
  readonly isThemeChanging: boolean;
  readonly locale: string;
  /** Null follows the browser. */
  readonly showLanguage: (language: string | null) => void;
  readonly showTheme: (theme: ThemeChoice | null) => void;
  readonly beginTransition: () => void;
}

export const AppearanceContext = createContext<Appearance | null>(null);

/** The server owns theme and language. A copy in storage keeps a reload from flashing others. */
export function useAppearanceState(): Appearance {
  const [theme, setTheme] = useState<ThemeChoice | null>(() => {
    const stored = readSession('theme');
    return stored === 'light' || stored === 'dark' ? stored : null;
  });
  const [isThemeChanging, beginTransition] = useTimedFlag(THEME_TRANSITION_MS);
  const [language, setLanguage] = useState(() => String(readSession('language') ?? ''));
  const locale = matchLocale([language, ...navigator.languages]);
  useLayoutEffect(() => {
    document.documentElement.lang = locale;
  }, [locale]);
  const showLanguage = useCallback((next: string | null) => {
    setLanguage(next ?? '');
    writeSession('language', next);
  }, []);
  const showTheme = useCallback((next: ThemeChoice | null) => {
    setTheme(next);
    writeSession('theme', next);
  }, []);
  return useMemo(
    () => ({ theme, isThemeChanging, locale, showLanguage, showTheme, beginTransition }),
    [theme, isThemeChanging, locale, showLanguage, showTheme, beginTransition],
  );
}
