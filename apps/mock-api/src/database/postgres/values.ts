/* eslint-disable no-control-regex -- These characters are the subject. */
import pg from 'pg';
import { wellFormed } from '../wellFormed';

// PostgreSQL's text cannot hold U+0000. It is stored as U+0001 U+0001, and U+0001 as U+0001 U+0002,
// which keeps the order.

const escaped = (text: string): string =>
  text.replace(/[\0\x01]/g, (found) => (found === '\0' ? '\x01\x01' : '\x01\x02'));

const unescaped = (text: string): string =>
  text.replace(/\x01[\x01\x02]/g, (found) => (found === '\x01\x01' ? '\0' : '\x01'));

export function parameterOf(value: unknown): unknown {
  if (typeof value === 'string') return escaped(wellFormed(value));
  if (Array.isArray(value)) return value.map(parameterOf);
  return Number.isNaN(value) ? null : value;
}

/** Counts, sums and ids arrive as numbers. */
export function resultTypes(): pg.CustomTypesConfig {
  const { INT8, NUMERIC, TEXT } = pg.types.builtins;
  const types = new pg.TypeOverrides();
  types.setTypeParser(INT8, 'text', Number);
  types.setTypeParser(NUMERIC, 'text', Number);
  types.setTypeParser(TEXT, 'text', unescaped);
  return types;
}
