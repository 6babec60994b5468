import type { Span } from '../text';
import { ProblemFound } from './problem';
import type { Bound } from './tree';

export type Token = { readonly span: Span } & (
  | { readonly kind: '(' | ')' | 'AND' | 'OR' | 'NOT' }
  | { readonly kind: 'field'; readonly name: string }
  | { readonly kind: 'value'; readonly value: string; readonly isQuoted: boolean }
  | { readonly kind: 'range'; readonly from: Bound | null; readonly to: Bound | null }
);

// Word processors turn straight quotes into any of these.
const QUOTES = '"“”„‟«»';
const QUOTED = new RegExp(String.raw`[${QUOTES}]((?:\\[^]|[^\\${QUOTES}])*)[${QUOTES}]`, 'y');
const ESCAPED = new RegExp(String.raw`\\([\\${QUOTES}])`, 'g');
const NEEDS_ESCAPE = new RegExp(String.raw`[\\${QUOTES}]`, 'g');
// The brackets of a defanged `a(dot)example` belong to the value.
const BARE = new RegExp(
  String.raw`[^\s()${QUOTES}](?:\((?:\.|dot|@|at|:|://)\)(?=[^\s()])|[^\s()${QUOTES}])*`,
  'iy',
);
const FIELD = /([\p{L}_][\p{L}\p{M}\d_]*):/uy;
// What only looks like a field: a URL's scheme, a drive, an IPv6 address, a CPE name.
const COLON_VALUE =
  /\w+:(?:\/\/|\[\/)|[a-z]:[\\/]|[a-f][a-f\d]{0,3}:[a-f\d]{0,4}:|cpe:(?:2\.3:|\/)/iy;
const COMPARISON = /([<>]=?)\s*/y;
const BOUND = String.raw`("[^"]*"|[^\s\]}]+)`;
const RANGE = new RegExp(String.raw`([[{])\s*${BOUND}\s+TO\s+${BOUND}\s*([\]}])`, 'iy');
const BROKEN_RANGE = /[[{][^\]}]*(?:\sTO\b[^\]}]*[\]}]?|$)/iy;

export function quote(value: string): string {
  return `"${value.replace(NEEDS_ESCAPE, '\\$&')}"`;
}

function matchAt(expression: RegExp, text: string, index: number): RegExpExecArray | null {
  expression.lastIndex = index;
  return expression.exec(text);
}

function readValue(text: string, start: number): Extract<Token, { kind: 'value' }> | null {
  const quoted = matchAt(QUOTED, text, start);
  if (quoted) {
    const value = (quoted[1] ?? '').replace(ESCAPED, '$1');
    return { kind: 'value', value, isQuoted: true, span: { start, end: QUOTED.lastIndex } };
  }
  if (start < text.length && QUOTES.includes(text.charAt(start))) {
    throw new ProblemFound({ code: 'unclosedQuote', span: { start, end: text.length } });
  }
  const bare = matchAt(BARE, text, start);
  return (
    bare && { kind: 'value', value: bare[0], isQuoted: false, span: { start, end: BARE.lastIndex } }
  );
}

function boundOf(text: string, isInclusive: boolean): Bound | null {
  return text === '*' ? null : { value: text.replace(/^"(.*)"$/, '$1'), isInclusive };
}

function readRange(text: string, start: number): Token | null {
  const range = matchAt(RANGE, text, start);
  if (range) {
    const [, opening, from = '', to = '', closing] = range;
    return {
      kind: 'range',
      from: boundOf(from, opening === '['),
      to: boundOf(to, closing === ']'),
      span: { start, end: RANGE.lastIndex },
    };
  }
  if (matchAt(BROKEN_RANGE, text, start)) {
    throw new ProblemFound({ code: 'badRange', span: { start, end: BROKEN_RANGE.lastIndex } });
  }
  const operator = matchAt(COMPARISON, text, start)?.[1];
  if (!operator) return null;
  const operatorEnd = COMPARISON.lastIndex;
  const value = readValue(text, operatorEnd);
  if (!value) throw new ProblemFound({ code: 'missingValue', span: { start, end: operatorEnd } });
  const bound = { value: value.value, isInclusive: operator.endsWith('=') };
  const [from, to] = operator.startsWith('>') ? [bound, null] : [null, bound];
  return { kind: 'range', from, to, span: { start, end: value.span.end } };
}

function readField(text: string, start: number): Token | null {
  const name = matchAt(COLON_VALUE, text, start) ? undefined : matchAt(FIELD, text, start)?.[1];
  if (!name) return null;
  const plainName = name.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  return { kind: 'field', name: plainName, span: { start, end: FIELD.lastIndex } };
}

function readToken(text: string, start: number, isAfterField: boolean, isInField: boolean): Token {
  const token =
    (isAfterField || isInField ? readRange(text, start) : null) ??
    (isAfterField ? null : readField(text, start)) ??
    readValue(text, start);
  if (!token) return { kind: text[start] === '(' ? '(' : ')', span: { start, end: start + 1 } };
  if (token.kind !== 'value' || token.isQuoted) return token;
  const { value, span } = token;
  const isOperator = value === 'AND' || value === 'OR' || value === 'NOT';
  return isOperator && text[start - 1] !== ':' ? { kind: value, span } : token;
}

export function lex(text: string): Token[] {
  const tokens: Token[] = [];
  // For each open bracket, whether a field applies inside it.
  const brackets: boolean[] = [];
  for (let index = 0; index < text.length;) {
    if (/\s/.test(text.charAt(index))) {
      index += 1;
      continue;
    }
    const isAfterField = tokens.at(-1)?.kind === 'field';
    const isInField = brackets.at(-1) ?? false;
    const token = readToken(text, index, isAfterField, isInField);
    if (token.kind === '(') brackets.push(isAfterField || isInField);
    if (token.kind === ')') brackets.pop();
    tokens.push(token);
    index = token.span.end;
  }
  return tokens;
}
