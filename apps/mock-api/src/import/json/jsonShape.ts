import { UnreadableFile, type SourceFile } from '../reader';
import { JsonFault, JsonScanner, type JsonPath } from './scanner';
import { MAX_VALUE_LENGTH } from './streamJson';
import { TextWindow } from './textWindow';

const MAX_DEPTH = 4;
const SAMPLED_ELEMENTS = 5;
const MAX_PATHS = 5000;
const MAX_SCALAR_LENGTH = 2000;

type Scalar = string | number | boolean | null;

/**
 * An outline of a JSON file, four levels deep, from the first five elements of each array. Paths
 * are as for `streamJson`, with `*` for an array's elements only. Broken JSON has the outline of
 * what comes before the fault.
 */
export interface JsonShape {
  readonly isArray: boolean;
  /** The root object's keys. */
  readonly keys: readonly string[];
  has(path: string): boolean;
  /** The first short string, number, boolean or null at the path. */
  get(path: string): Scalar | undefined;
}

function outline(isArray: boolean): { shape: JsonShape; scanner: JsonScanner } {
  const values = new Map<string, Scalar | undefined>();
  const keys: string[] = [];
  const nameOf = (path: JsonPath): string =>
    path.map((step) => (typeof step === 'number' ? '*' : step)).join('.');

  const scanner = new JsonScanner({
    choose(path, opening) {
      const last = path.at(-1);
      if (typeof last === 'number' && last >= SAMPLED_ELEMENTS) return 'skip';
      // The root's own keys still count when those of a large map below it have filled the outline.
      if (values.size >= MAX_PATHS * (path.length > 1 ? 1 : 2)) return 'skip';
      const name = nameOf(path);
      if (!values.has(name)) {
        values.set(name, undefined);
        if (path.length === 1 && typeof last === 'string') keys.push(last);
      }
      if (opening === '[') return 'enter';
      if (opening === '{') return path.length < MAX_DEPTH ? 'enter' : 'skip';
      return values.get(name) === undefined ? 'take' : 'skip';
    },
    take(path, text) {
      if (text.length <= MAX_SCALAR_LENGTH) values.set(nameOf(path), JSON.parse(text) as Scalar);
    },
  });
  const has = (path: string): boolean => values.has(path);
  return { scanner, shape: { isArray, keys, has, get: (path) => values.get(path) } };
}

/** Markdown may begin with a bracket too, so the next character has to fit. */
function rootOf({ headText }: SourceFile): string | undefined {
  return /^\s*(\{(?=\s*["}])|\[(?=\s*(?:[{"]|\]\s*$)))/.exec(headText ?? '')?.[1];
}

const headShapes = new WeakMap<SourceFile, JsonShape>();
const wholeShapes = new WeakMap<SourceFile, JsonShape>();

/** The outline of the first 64 kB, or null when the file is not JSON. It reads nothing. */
export function jsonHeadShape(file: SourceFile): JsonShape | null {
  const root = rootOf(file);
  if (!root) return null;
  const known = headShapes.get(file);
  if (known) return known;
  const { shape, scanner } = outline(root === '[');
  try {
    scanner.scan(file.headText ?? '', false);
  } catch (error) {
    if (!(error instanceof JsonFault)) throw error;
  }
  headShapes.set(file, shape);
  return shape;
}

/** The outline of the whole file, or null when it is not JSON. All readers share one pass. */
export async function jsonShape(file: SourceFile): Promise<JsonShape | null> {
  const root = rootOf(file);
  if (!root) return null;
  const known = wholeShapes.get(file);
  if (known) return known;
  const { shape, scanner } = outline(root === '[');
  const window = new TextWindow();
  try {
    for await (const text of window.fill(file.text())) {
      window.drop(scanner.scan(text, window.isLast));
      if (window.text.length > MAX_VALUE_LENGTH) break;
    }
  } catch (error) {
    // Reading the file meets the same fault, and reports it with its place.
    if (!(error instanceof JsonFault || error instanceof UnreadableFile)) throw error;
  }
  wholeShapes.set(file, shape);
  return shape;
}
