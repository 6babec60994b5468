import {
  fieldsOf,
  findField,
  printValue,
  QUERY_LIMITS,
  type QueryScope,
  type SearchField,
} from '../query';
import type { Span } from '../text';

/** What could stand at the caret. Choosing one replaces `span`. */
export type Completion = { readonly span: Span } & (
  | { readonly kind: 'field'; readonly fields: readonly SearchField[] }
  | { readonly kind: 'value'; readonly field: SearchField; readonly prefix: string }
);

export interface Edit {
  readonly text: string;
  readonly caret: number;
}

const VALUE_BEFORE = /(?<![^\s(])(\w+):("[^"]*|[^\s()"]*)$/;
const WORD_BEFORE = /(?<![^\s(])\w+$/;

function isInsideQuotes(before: string): boolean {
  return before.replace(/\\./g, '').split('"').length % 2 === 0;
}

export function completionAt({ text, caret }: Edit, scope: QueryScope): Completion | null {
  if (text.length > QUERY_LIMITS.characters) return null;
  const [before, after] = [text.slice(0, caret), text.slice(caret)];
  const wordEnd = caret + after.search(/[\s()]|$/);

  const value = VALUE_BEFORE.exec(before);
  if (value && !isInsideQuotes(before.slice(0, value.index))) {
    const [, name = '', typed = ''] = value;
    const field = findField(scope, name.toLowerCase());
    if (!field?.isFacet) return null;
    const closing = typed.startsWith('"') && isInsideQuotes(after) ? after.indexOf('"') : -1;
    const span = { start: caret - typed.length, end: closing < 0 ? wordEnd : caret + closing + 1 };
    return { kind: 'value', field, prefix: typed.replace(/^"/, ''), span };
  }

  const word = WORD_BEFORE.exec(before)?.[0];
  if (!word || wordEnd > caret || isInsideQuotes(before) || /^(?:AND|OR|NOT)$/.test(word)) {
    return null;
  }
  const fields = fieldsOf(scope).filter(({ name }) =>
    `_${name}`.includes(`_${word.toLowerCase()}`),
  );
  const span = { start: caret - word.length, end: caret };
  return fields.length > 0 ? { kind: 'field', fields, span } : null;
}

/** Puts a field's name or a value in its place, and the caret where typing goes on. */
export function complete(text: string, { kind, span }: Completion, choice: string): Edit {
  const rest = text.slice(span.end);
  const inserted = kind === 'field' ? `${choice}:` : printValue(choice) + (rest === '' ? ' ' : '');
  return { text: text.slice(0, span.start) + inserted + rest, caret: span.start + inserted.length };
}
