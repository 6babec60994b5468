import type { Loadable } from '@farwatch/domain';
import { expect, waitFor } from '@storybook/test';
import { isValidElement } from 'react';

interface StateStory<Args> {
  args: Args;
  play?: () => Promise<void>;
}

type Fields = Record<string, unknown>;

const isFields = (value: unknown): value is Fields =>
  value instanceof Object && value.constructor === Object && !isValidElement(value);

const mapFields = (fields: Fields, change: (value: unknown, key: string) => unknown): Fields =>
  Object.fromEntries(Object.entries(fields).map(([key, value]) => [key, change(value, key)]));

/** Its last word is wider than a phone, and has nowhere to break. */
export const LONG_WORD = 'Leuchtturmwartungsgesellschaftsaufsichtsratsvorsitzendenstellvertretung';
export const LONG_ENDING = `of the Amalgamated Harbour and Coastal Freight Operators, ${LONG_WORD}`;

/** The keys of words that people wrote. Other strings are ids, dates or one of a few choices. */
const WORDING =
  /^(text|children|label|aliases|nicknames|note|comment|subject|summary|description|message|failure|question|information|term|detail|author|addedBy|publisher|surname|parsedVendor|parsedProduct|sector|origin|name|title)$|(Name|Title|Label|Message)$/;

function stretch(value: unknown, key: string): unknown {
  if (Array.isArray(value)) return value.map((item, at) => (at === 0 ? stretch(item, key) : item));
  if (isFields(value)) return mapFields(value, stretch);
  if (typeof value !== 'string' || value === '') return value;
  if (/^[^\s@]+@\S+$/.test(value)) return `${LONG_WORD}.${value}`;
  return WORDING.test(key) ? `${value} ${LONG_ENDING}` : value;
}

/** Passes once the words are on the page, as text or in a field. */
export const shows = (words: string) => (): Promise<void> =>
  waitFor(() => {
    const typed = [...document.querySelectorAll<HTMLInputElement>('input, textarea')];
    const shown = [document.body.textContent, ...typed.map(({ value }) => value)].join();
    return expect(shown.includes(words), `The page should show "${words}"`).toBe(true);
  });

/** The args with every text made long. Of a list, only the first item is. */
export const stretched = <Args>(args: Args): Args => stretch(args, '') as Args;

export function longText<Args>(args: Args): StateStory<Args> {
  return { args: stretched(args), play: shows(LONG_WORD) };
}

/** Changes the lists that have one of the keys, or are the data of a `Loadable` that has. */
function withLists<Args>(args: Args, keys: string[], change: (list: unknown[]) => unknown[]): Args {
  const unused = new Set(keys);
  function visit(value: unknown, key: string): unknown {
    if (Array.isArray(value) && value.length > 0 && keys.includes(key)) {
      unused.delete(key);
      return change(value);
    }
    if (Array.isArray(value)) return value.map((item) => visit(item, ''));
    if (!isFields(value)) return value;
    const fields = mapFields(value, (field, own) => visit(field, own === 'data' ? key : own));
    const list = keys.map((one) => fields[one]).find(Array.isArray);
    return list && 'totalCount' in fields ? { ...fields, totalCount: list.length } : fields;
  }
  const changed = visit(args, '') as Args;
  if (unused.size > 0) throw new Error(`The args have no items in ${[...unused].join(' or ')}.`);
  return changed;
}

const MANY = 25;
const IDENTITY =
  /^(id|cveId|userId|tag|href|value|product|vendor|name|label|title|primaryName|email)$/;

/** A copy that React and the reader can tell from its original. */
function numbered(item: unknown, number: number): unknown {
  if (typeof item === 'number') return item + number * 1000;
  if (typeof item === 'string') return item.replace(/(?=@|\.example$)|$/, String(number));
  if (!isFields(item)) return item;
  return mapFields(item, (value, key) => (IDENTITY.test(key) ? numbered(value, number) : value));
}

function repeat(list: unknown[]): unknown[] {
  return Array.from({ length: MANY }, (_, at) => list[at] ?? numbered(list[at % list.length], at));
}

/** The args with the named lists, at any depth, grown to a page's worth. */
export function manyItems<Args>(args: Args, ...keys: string[]): StateStory<Args> {
  return { args: withLists(args, keys, repeat) };
}

export function noItems<Args>(args: Args, ...keys: string[]): StateStory<Args> {
  return { args: withLists(args, keys, () => []) };
}

/** A `Loadable` as it is when the server refuses the reader. */
export const ready = <Data>(data: Data): Loadable<Data> => ({ status: 'ready', data });

export const refusal = {
  status: 'error',
  message: 'You do not have permission to access this module.',
} as const;

/** For args that hold `refusal`, whose reason must then be shown. */
export function refused<Args>(args: Args): StateStory<Args> {
  return { args, play: shows(refusal.message) };
}
