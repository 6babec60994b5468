import { createInstance, type i18n } from 'i18next';
import { createContext, useContext } from 'react';
import { useTranslation } from 'react-i18next';
import type { Translations } from './locales';
import type * as namespaces from './namespaces';

type Bundle = (typeof namespaces)[keyof typeof namespaces];
type English = { [One in Bundle as One['name']]: One['english'] };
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

interface Strings {
  readonly instance: i18n;
  /** From the locale's own to the host's, which win. */
  readonly layers: readonly (Translations | null | undefined)[];
}

export function createStrings(locale: string, layers: Strings['layers']): Strings {
  const instance = createInstance();
  void instance.init({
    lng: locale,
    fallbackLng: BUILT_IN,
    resources: {},
    initAsync: false,
    interpolation: { escapeValue: false },
  });
  return { instance, layers };
}

export const StringsContext = createContext<Strings | null>(null);

/** Takes one namespace, such as `coreStrings`. The provider learns its English here. */
export function useStrings<N extends Namespace>({
  name,
  english,
}: {
  readonly name: N;
  readonly english: object;
}): Translate<N> {
  const strings = useContext(StringsContext);
  if (!strings) throw new Error('Farwatch widgets must be inside a <FarwatchProvider>.');
  const { instance, layers } = strings;
  if (!instance.hasResourceBundle(BUILT_IN, name)) {
    instance.addResourceBundle(BUILT_IN, name, english);
    for (const layer of layers)
      instance.addResourceBundle(instance.language, name, layer?.[name] ?? {}, true, true);
  }
  return useTranslation(name as string, { i18n: instance }).t as Translate<N>;
}
