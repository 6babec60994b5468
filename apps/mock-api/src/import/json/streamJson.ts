import { UnreadableFile, type ReadContext, type SourceFile } from '../reader';
import { cutShort, findFault, JsonFault, JsonScanner, type JsonPath } from './scanner';
import { TextWindow } from './textWindow';

export const MAX_VALUE_LENGTH = 64_000_000;
/** A value still open after this many characters is checked: a stray quote may be the cause. */
const SUSPECT_LENGTH = 4_000_000;

export interface JsonItem {
  /** Which of the paths asked for this is. */
  readonly pattern: string;
  /** The keys and indexes that lead to it, such as `['objects', 3]`. */
  readonly path: JsonPath;
  readonly value: unknown;
  /** Such as `line 12, objects[3]`. */
  readonly place: string;
}

function describePath(path: JsonPath): string {
  const steps = path.map((step) => (typeof step === 'number' ? `[${step}]` : `.${step}`));
  return steps.join('').replace(/^\./, '');
}

/**
 * The values at the given paths, in the order of the file, holding one at a time. A path is keys
 * joined by dots, with `*` for any key or index: `objects.*`, `Event.Attribute.*`. The empty path
 * is the whole value, or each line of JSON Lines. What no path selects is checked and passed over.
 *
 * Broken JSON throws `UnreadableFile` with its line and column. With a `context`, a broken value
 * whose end can still be found is rejected through it instead, and reading goes on.
 */
export async function* streamJson(
  file: SourceFile,
  paths: readonly string[],
  context?: ReadContext,
): AsyncIterable<JsonItem> {
  const patterns = paths.map((pattern) => ({ pattern, steps: pattern ? pattern.split('.') : [] }));
  const patternAt = (path: JsonPath): string | undefined =>
    patterns.find(
      ({ steps }) =>
        steps.length === path.length && steps.every((key, at) => key === '*' || key === path[at]),
    )?.pattern;

  const window = new TextWindow();
  const taken: { path: JsonPath; text: string; start: number }[] = [];
  const scanner = new JsonScanner({
    choose: (path) => (patternAt(path) === undefined ? 'enter' : 'take'),
    take: (path, text, start) => taken.push({ path: [...path], text, start }),
  });

  const unreadable = (fault: JsonFault, start = 0): UnreadableFile => {
    const { line, column } = window.placeOf(start + fault.offset);
    return new UnreadableFile(`line ${line}, column ${column}`, `not valid JSON: ${fault.message}`);
  };

  /** Rejects a broken top-level value and gives the start of the next line of JSON Lines. */
  const recover = (fault: JsonFault, start: number): number => {
    const next = scanner.depth === 0 ? window.text.indexOf('\n{', start) : -1;
    if (!context || next < 0) throw unreadable(fault, start);
    const within = new JsonFault(Math.min(fault.offset, next - start), fault.message);
    const { place, message } = unreadable(within, start);
    context.reject(place, message);
    return next;
  };

  /** Scans from `from`. It gives where to go on in this same text, or null when it needs more. */
  function* scanFrom(from: number): Generator<JsonItem, number | null> {
    let stop = from;
    let fault: JsonFault | null = null;
    try {
      stop = scanner.scan(window.text, window.isLast, from);
    } catch (error) {
      if (!(error instanceof JsonFault)) throw error;
      fault = error;
    }
    for (const { path, text, start } of taken.splice(0)) {
      let value: unknown;
      try {
        value = JSON.parse(text);
      } catch {
        const inner = findFault(text, true) ?? cutShort(text.length);
        if (path.length === 0 && text.includes('\n{')) return recover(inner, start);
        const error = unreadable(inner, start);
        if (!context) throw error;
        context.reject(error.place, error.message);
        continue;
      }
      const line = `line ${window.placeOf(start).line}`;
      const place = path.length > 0 ? `${line}, ${describePath(path)}` : line;
      yield { pattern: patternAt(path) ?? '', path, value, place };
    }
    if (fault) return recover(new JsonFault(0, fault.message), fault.offset);

    const open = window.text.slice(stop);
    if (open.length > SUSPECT_LENGTH || (window.isLast && (open || scanner.depth > 0))) {
      fault = findFault(open, window.isLast) ?? (window.isLast ? cutShort(open.length) : null);
      if (fault) return recover(fault, stop);
    }
    if (open.length > MAX_VALUE_LENGTH) {
      const reason = `one JSON value is longer than ${MAX_VALUE_LENGTH / 1e6} million characters`;
      throw new UnreadableFile(`line ${window.placeOf(stop).line}`, reason);
    }
    window.drop(stop);
    return null;
  }

  for await (const text of window.fill(file.text())) {
    let from: number | null = text || window.isLast ? 0 : null;
    while (from !== null) {
      const scan = scanFrom(from);
      let step = scan.next();
      for (; !step.done; step = scan.next()) yield step.value;
      from = step.value;
    }
  }
}

/** Throws `UnreadableFile` at the first fault, for a reader that wants all of a file or nothing. */
export async function checkJson(file: SourceFile): Promise<void> {
  await streamJson(file, [])[Symbol.asyncIterator]().next();
}
