import { createInstance } from 'i18next';
import { english } from './english';

export type Translate = (key: string, values?: Record<string, string | number>) => string;

const i18n = createInstance();
void i18n.init({
  resources: { 'en-US': english },
  lng: 'en-US',
  initAsync: false,
  // Plain text needs no escaping, and a value is never read as a template.
  interpolation: { escapeValue: false, skipOnVariables: true },
});

export function translator(vendor: string): Translate {
  return (key, values = {}) => {
    const count = typeof values.count === 'number' ? { count: values.count } : {};
    if (!i18n.exists(key, count)) throw new Error(`The mail string "${key}" does not exist.`);
    return i18n.t(key, { ...count, replace: { vendor, ...values } });
  };
}
