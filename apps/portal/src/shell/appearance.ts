import type { ThemeChoice } from '@farwatch/domain';
import { createContext, useCallback, useMemo, useState } from 'react';
import { readSession, writeSession } from '../storage/sessionStore';
import { useTimedFlag } from './useTimedFlag';

const THEME_TRANSITION_MS = 1000;

export interface Appearance {
  /** Null follows the system. */
  readonly theme: ThemeChoice | null;
  readonly isThemeChanging: boolean;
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
  const showTheme = useCallback((next: ThemeChoice | null) => {
    setTheme(next);
    writeSession('theme', next);
  }, []);
  return useMemo(
    () => ({ theme, isThemeChanging, showTheme, beginTransition }),
    [theme, isThemeChanging, showTheme, beginTransition],
  );
}
