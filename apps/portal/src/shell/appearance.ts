import type { ThemeChoice } from '@farwatch/domain';
import { LOCALES } from '@farwatch/ui';
import { createContext, useCallback, useMemo, useState } from 'react';
import { readSession, writeSession } from '../storage/sessionStore';
import { useTimedFlag } from './useTimedFlag';

const THEME_TRANSITION_MS = 1000;

export interface Appearance {
  /** Null follows the system. */
  readonly theme: ThemeChoice | null;
  readonly isThemeChanging: boolean;
  readonly locale: string;
  /** A language that the portal lacks shows as the default. */
  readonly showLanguage: (language: string | null) => void;
  readonly showTheme: (theme: ThemeChoice | null) => void;
  readonly beginTransition: () => void;
}

export const AppearanceContext = createContext<Appearance | null>(null);

/** The server owns the theme. A copy in storage keeps a reload from flashing the other one. */
export function useAppearanceState(): Appearance {
  const [theme, setTheme] = useState<ThemeChoice | null>(() => {
    const stored = readSession('theme');
    return stored === 'light' || stored === 'dark' ? stored : null;
  });
  const [isThemeChanging, beginTransition] = useTimedFlag(THEME_TRANSITION_MS);
  const [language, showLanguage] = useState<string | null>(null);
  const locale = LOCALES.find((one) => one === language) ?? LOCALES[0];
  const showTheme = useCallback((next: ThemeChoice | null) => {
    setTheme(next);
    writeSession('theme', next);
  }, []);
  return useMemo(
    () => ({ theme, isThemeChanging, locale, showLanguage, showTheme, beginTransition }),
    [theme, isThemeChanging, locale, showTheme, beginTransition],
  );
}
