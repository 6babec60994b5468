import { containerEnd, stringEnd } from './valueEnd';

/** Keys and array indexes from the root down to a value. */
export type JsonPath = readonly (string | number)[];

/**
 * What to do with an object or array. `enter` checks it token by token and asks again for each
 * member, `take` hands over its text unchecked, and `skip` passes over it unchecked.
 */
export type Choice = 'enter' | 'take' | 'skip';

export interface JsonVisitor {
  /** Called at least once for every value reached. `opening` is its first character. */
  choose(path: JsonPath, opening: string): Choice;
  take(path: JsonPath, text: string, start: number): void;
}

/** `offset` counts from the start of the text that was being scanned. */
export class JsonFault extends Error {
  constructor(
    readonly offset: number,
    reason: string,
  ) {
    super(reason);
  }
}

type Expected = 'value' | 'first value' | 'key' | 'first key' | 'colon' | 'comma';

const NOT_SPACE = /[^ \t\r\n]/g;
const WORD = /[\w.+-]*/y;
const LITERAL = /^(?:true|false|null|-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?)$/;
// eslint-disable-next-line no-control-regex -- JSON forbids these inside a string
const ESCAPE_OR_CONTROL = /\\(?:["\\/bfnrt]|u[\da-fA-F]{4})|([\\\x00-\x1f])/g;
const MAX_DEPTH = 500;

function checkString(token: string, offset: number): void {
  ESCAPE_OR_CONTROL.lastIndex = 0;
  for (let match; (match = ESCAPE_OR_CONTROL.exec(token));) {
    if (
      match[1] === undefined ||
      (match[1] === '\\' && token.length - match.index < 6 && !token.endsWith('"'))
    )
      continue;
    const reason =
      match[1] === '\\'
        ? 'a backslash in a string starts no valid escape'
        : 'a string is not closed, or holds a raw line break or tab';
    throw new JsonFault(offset + match.index, reason);
  }
}

/** Walks JSON, or several JSON values in a row, that arrives in pieces. */
export class JsonScanner {
  private readonly path: (string | number)[] = [];
  private expected: Expected = 'value';

  constructor(private readonly visitor: JsonVisitor) {}

  get depth(): number {
    return this.path.length;
  }

  /** Returns where it stopped. The next call must start with the text from there on. */
  scan(text: string, isLast: boolean, from = 0): number {
    let at = from;
    for (;;) {
      NOT_SPACE.lastIndex = at;
      if (!NOT_SPACE.test(text)) return text.length;
      at = NOT_SPACE.lastIndex - 1;
      const next = this.step(text, at, isLast);
      if (next < 0) return at;
      at = next;
    }
  }

  /** The offset after the token at `at`, or -1 when the text ends inside it. */
  private step(text: string, at: number, isLast: boolean): number {
    const { path, expected } = this;
    const char = text.charAt(at);
    const last = path.at(-1);
    const closing = last === undefined ? null : typeof last === 'number' ? ']' : '}';
    const unexpected = (wanted: string): JsonFault =>
      new JsonFault(at, `expected ${wanted} but found '${char}'`);

    if (char === closing && expected !== 'colon' && !(expected === 'value' && char === '}')) {
      if (expected === 'value' || expected === 'key') {
        throw new JsonFault(at, `a comma stands before the closing '${char}'`);
      }
      path.pop();
      return this.ended(at + 1);
    }
    if (expected === 'comma') {
      if (char !== ',') throw unexpected(`',' or '${closing}'`);
      if (typeof last === 'number') path[path.length - 1] = last + 1;
      this.expected = typeof last === 'number' ? 'value' : 'key';
      return at + 1;
    }
    if (expected === 'colon') {
      if (char !== ':') throw unexpected("':'");
      this.expected = 'value';
      return at + 1;
    }
    if (expected === 'key' || expected === 'first key') {
      if (char !== '"') throw unexpected('a key in double quotes');
      const end = this.checkedStringEnd(text, at);
      if (end < 0) return end;
      path[path.length - 1] = JSON.parse(text.slice(at, end)) as string;
      this.expected = 'colon';
      return end;
    }
    return this.value(text, at, isLast);
  }

  private value(text: string, at: number, isLast: boolean): number {
    const char = text.charAt(at);
    const choice = this.visitor.choose(this.path, char);
    let end: number;
    if (char === '{' || char === '[') {
      if (choice === 'enter') {
        if (this.depth >= MAX_DEPTH) throw new JsonFault(at, `it nests over ${MAX_DEPTH} deep`);
        this.path.push(char === '[' ? 0 : '');
        this.expected = char === '[' ? 'first value' : 'first key';
        return at + 1;
      }
      end = containerEnd(text, at);
    } else {
      end = char === '"' ? this.checkedStringEnd(text, at) : this.literalEnd(text, at, isLast);
    }
    if (end < 0) return end;
    if (choice === 'take') this.visitor.take(this.path, text.slice(at, end), at);
    return this.ended(end);
  }

  private checkedStringEnd(text: string, at: number): number {
    const end = stringEnd(text, at);
    checkString(text.slice(at, end < 0 ? undefined : end), at);
    return end;
  }

  private literalEnd(text: string, at: number, isLast: boolean): number {
    WORD.lastIndex = at;
    const word = WORD.exec(text)?.[0] ?? '';
    if (at + word.length === text.length && !isLast) return -1;
    if (LITERAL.test(word)) return at + word.length;
    throw new JsonFault(at, `expected a value but found '${word.slice(0, 30) || text.charAt(at)}'`);
  }

  private ended(offset: number): number {
    this.expected = this.path.length > 0 ? 'comma' : 'value';
    return offset;
  }
}

/** The first fault in a text that starts with a value. Unless `isWhole`, it may stop anywhere. */
export function findFault(text: string, isWhole: boolean): JsonFault | null {
  const scanner = new JsonScanner({ choose: () => 'enter', take: () => undefined });
  try {
    const isOpen = scanner.scan(text, isWhole) < text.length || scanner.depth > 0;
    return isWhole && isOpen ? cutShort(text.length) : null;
  } catch (error) {
    if (error instanceof JsonFault) return error;
    throw error;
  }
}

export function cutShort(offset: number): JsonFault {
  return new JsonFault(offset, 'the file ends in the middle of a value, so it may be cut short');
}
