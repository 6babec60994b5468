import { createInstance, type i18n } from 'i18next';
import { createContext, useContext } from 'react';
import { useTranslation } from 'react-i18next';
import { english } from './english';

type English = typeof english;
export type Namespace = keyof English;

type WithoutPlural<Key> = Key extends `${infer Base}_${Intl.LDMLPluralRule}` ? Base : Key;
type Keys<Tree> = {
  [Key in keyof Tree & string]: Tree[Key] extends string
    ? WithoutPlural<Key>
    : `${Key}.${Keys<Tree[Key]>}`;
}[keyof Tree & string];
type Overrides<Tree> = {
  [Key in keyof Tree]?: Tree[Key] extends string ? string : Overrides<Tree[Key]>;
};

// Typed here rather than by augmenting i18next, which would retype a host's own strings.
export type StringKey<N extends Namespace> = Keys<English[N]>;
export type Translate<N extends Namespace> = (
  key: StringKey<N>,
  values?: Readonly<Record<string, unknown>>,
) => string;
export type StringOverrides = Overrides<English>;

// A tag that no host asks for, so that overrides in any locale lie over the built-in English.
const BUILT_IN = 'en-001-x-farwatch';

export function createStrings(locale: string, overrides: StringOverrides = {}): i18n {
  const instance = createInstance();
  void instance.init({
    lng: locale,
    fallbackLng: BUILT_IN,
    resources: { [BUILT_IN]: english, [locale]: overrides },
    initAsync: false,
    interpolation: { escapeValue: false },
  });
  return instance;
}

export const StringsContext = createContext<i18n | null>(null);

export function useStrings<N extends Namespace>(namespace: N): Translate<N> {
  const instance = useContext(StringsContext);
  if (!instance) throw new Error('Farwatch widgets must be inside a <FarwatchProvider>.');
  return useTranslation(namespace as string, { i18n: instance }).t as Translate<N>;
}
