import { useSettings, useSettingsSaver } from '@farwatch/api-client';
import type { ThemeChoice } from '@farwatch/domain';
import { useSystemTheme } from '@farwatch/ui';
import { useLayoutEffect } from 'react';
import { AppearanceContext } from './appearance';
import { useRequired } from './useRequired';

export interface Preferences {
  readonly isLoading: boolean;
  /** The theme on screen. */
  readonly theme: ThemeChoice;
  readonly isNavExpanded: boolean;
  readonly changeTheme: (theme: ThemeChoice) => void;
  readonly changeNavExpanded: (isExpanded: boolean) => void;
}

/** The user's theme and menu, as saved on the server. A failure to save is only logged. */
export function usePreferences(): Preferences {
  const { data, isPending } = useSettings();
  const saver = useSettingsSaver();
  const systemTheme = useSystemTheme();
  const { theme, showTheme, beginTransition } = useRequired(AppearanceContext);

  useLayoutEffect(() => {
    if (data) showTheme(data.theme);
  }, [data, showTheme]);

  return {
    isLoading: isPending,
    theme: theme ?? systemTheme,
    isNavExpanded: data?.isNavExpanded ?? true,
    changeTheme(next) {
      beginTransition();
      saver.saveTheme(next).catch(console.error);
    },
    changeNavExpanded: (isExpanded) => void saver.saveNavExpanded(isExpanded).catch(console.error),
  };
}
