import { createInstance } from 'i18next';
import { english } from './english';
import type { Message } from './message';

export type Translate = (key: string, values?: Record<string, string | number>) => string;

/** Puts a message into one language. */
export type Word = (message: Message) => string;

/** Strings by namespace. Those that it lacks are taken from English. */
export type Catalogue = Readonly<Record<string, object>>;

export function translatorOf(locale: string, catalogue: Catalogue): Translate {
  const i18n = createInstance();
  void i18n.init({
    resources: { [locale]: catalogue, 'en-US': english },
    lng: locale,
    fallbackLng: 'en-US',
    returnEmptyString: false,
    initAsync: false,
    // Plain text needs no escaping, and a value is never read as a template.
    interpolation: { escapeValue: false, skipOnVariables: true },
  });
  return (key, values = {}) => {
    const count = typeof values.count === 'number' ? { count: values.count } : {};
    if (!i18n.exists(key, count)) throw new Error(`The string "${key}" does not exist.`);
    return i18n.t(key, { ...count, replace: values });
  };
}

export function wordWith(t: Translate): Word {
  return function word(message): string {
    if ('text' in message) return message.text;
    if ('parts' in message) return message.parts.map(word).join(message.separator);
    const values = Object.entries(message.values).map(
      ([name, value]) => [name, typeof value === 'object' ? word(value) : value] as const,
    );
    return t(message.key, Object.fromEntries(values));
  };
}

export const englishOf: Word = wordWith(translatorOf('en-US', english));
