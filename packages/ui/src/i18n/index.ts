export { LOCALES } from './locales';
export { useStrings } from './strings';
export type { Namespace, StringKey, StringOverrides, Translate } from './strings';
