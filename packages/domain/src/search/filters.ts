import { fold } from '../text';

/** An exact value of a field. Filters with one key are alternatives; different keys must all hold. */
export interface Filter {
  readonly key: string;
  readonly value: string;
  /** What to show, when that is not the value: an actor's name for its tag, for example. */
  readonly label?: string;
}

/** Reads an actor's `tag|display name`. No other key's value has parts. */
export function filterOf(key: string, text: string): Filter {
  const bar = key === 'actor' ? text.indexOf('|') : -1;
  if (bar < 0) return { key, value: text };
  const [value, label] = [text.slice(0, bar), text.slice(bar + 1)];
  return label ? { key, value, label } : { key, value };
}

export function isSameFilter(a: Filter, b: Filter): boolean {
  return a.key === b.key && fold(a.value) === fold(b.value);
}

export function hasFilter(filters: readonly Filter[], filter: Filter): boolean {
  return filters.some((applied) => isSameFilter(applied, filter));
}
