export { loadLocale } from './locales';
export * from './namespaces';
export { useStrings } from './strings';
export type { Namespace, StringKey, StringOverrides, Translate } from './strings';
