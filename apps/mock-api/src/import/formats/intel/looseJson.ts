import { stripVTControlCharacters } from 'node:util';
import { parseDate } from '../../dates';

// Publishers stray from MISP's and STIX's schemas in small ways: a number for a string, one value
// for a list. These read what is there, so that a stray field never costs the record.

export type Fields = Readonly<Record<string, unknown>>;

export function fieldsOf(value: unknown): Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value)
    ? (value as Fields)
    : {};
}

export function listOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : value == null ? [] : [value];
}

/** Trimmed, without NULs or a terminal's colour codes, and absent when empty. */
export function textOf(value: unknown): string | undefined {
  if (typeof value === 'number') return String(value);
  if (typeof value !== 'string') return undefined;
  const text = value.includes('\u001b') ? stripVTControlCharacters(value) : value;
  return text.replaceAll('\0', '').trim() || undefined;
}

export function textsOf(value: unknown): string[] {
  return listOf(value).flatMap((item) => textOf(item) ?? []);
}

export function isTrue(value: unknown): boolean {
  return value === true || /^(?:1|true)$/i.test(textOf(value) ?? '');
}

export function dateOf(value: unknown): string | undefined {
  const text = textOf(value);
  if (text === undefined) return undefined;
  // A bundle has two dates on each of its objects, nearly all in the form that is wanted already.
  const isCanonical = /^\d{4}-\d\d-(?:[01]\d|2[0-8])T[\d:]{8}\.\d{3}Z$/.test(text);
  return isCanonical && !Number.isNaN(Date.parse(text)) ? text : parseDate(text).iso;
}

export function distinct(values: Iterable<string | undefined>): string[] {
  return [...new Set(values)].filter((value) => value !== undefined);
}
