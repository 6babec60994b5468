import {
  useCallback,
  useDeferredValue,
  useMemo,
  useRef,
  type ReactElement,
  type ReactNode,
} from 'react';
import { UNSAFE_PortalProvider } from 'react-aria';
import { I18nProvider, isRTL, RouterProvider } from 'react-aria-components';
import { useTranslations } from '../i18n/locales';
import { createStrings, StringsContext, type StringOverrides } from '../i18n/strings';
import { ThemeRoot } from './ThemeRoot';
import type { BrandTokens } from './tokens';

export interface FarwatchProviderProps {
  /** @default 'system' */
  theme?: 'light' | 'dark' | 'system';
  /** Fades colours from one theme to the other while true. @default false */
  isThemeChanging?: boolean;
  /** A BCP 47 tag: the strings' language, number formats and the writing direction. @default 'en-US' */
  locale?: string;
  /** The host router's function. Without it, links load a page. */
  navigate?: (href: string) => void;
  /** The host router's hook that adds its base path to a link. */
  useHref?: (href: string) => string;
  /** Replacements for any strings, by namespace. Keep the object's identity stable. */
  strings?: StringOverrides;
  /** Replacements for any tokens. */
  brand?: BrandTokens;
  children?: ReactNode;
}

/** Gives the widgets inside it their theme, strings and links, and touches nothing outside. */
export function FarwatchProvider({
  theme = 'system',
  isThemeChanging = false,
  locale: wantedLocale = 'en-US',
  navigate,
  useHref,
  strings,
  brand,
  children,
}: FarwatchProviderProps): ReactElement {
  // Deferred, so that the old language stays on screen while a new one loads.
  const locale = useDeferredValue(wantedLocale);
  const translations = useTranslations(locale);
  const i18n = useMemo(
    () => createStrings(locale, [translations, strings]),
    [locale, translations, strings],
  );
  const overlays = useRef<HTMLDivElement>(null);
  const getOverlays = useCallback(() => overlays.current, []);

  return (
    <StringsContext value={i18n}>
      <I18nProvider locale={locale}>
        <ThemeRoot
          $brand={brand}
          data-theme={theme}
          className={isThemeChanging ? 'fw-theme-transition' : undefined}
          lang={locale}
          dir={isRTL(locale) ? 'rtl' : 'ltr'}
        >
          {/* Overlays open inside the root, where the tokens are. */}
          <div ref={overlays} />
          <UNSAFE_PortalProvider getContainer={getOverlays}>
            {navigate ? (
              <RouterProvider navigate={navigate} useHref={useHref}>
                {children}
              </RouterProvider>
            ) : (
              children
            )}
          </UNSAFE_PortalProvider>
        </ThemeRoot>
      </I18nProvider>
    </StringsContext>
  );
}
