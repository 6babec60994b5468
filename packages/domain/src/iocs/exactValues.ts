import { NAMED_IOC_TYPES, type Indicator, type IocType } from './indicator';
import { MAX_INDICATOR_LENGTH, parseIndicator } from './parseIndicator';
import { iocTypeFromName } from './typeNames';

export interface ExactValue extends Indicator {
  readonly start: number;
  /** Its line names its type, as `mutex: Global\x` does. Any other has the type `other`. */
  readonly isDeclared: boolean;
}

const SHORTEST = 4;
const DECLARATION = /^([a-z][a-z -]{3,19}):[ \t]+(?=\S)/i;
const CELL = /"([^"]*)"|[^,;\t|"]+/g;
const WORD = /[^\s,;|"'=<>]+/g;
/** Shorter words are too often a common file's name. */
const LONG_WORD = 20;

function declaredType(word: string): IocType | undefined {
  const type = iocTypeFromName(word);
  // A synonym such as `path` or `subject` starts too many ordinary lines.
  const isOwnName = word.toLowerCase().replace(/[ -]/g, '') === type?.replace('-', '');
  return NAMED_IOC_TYPES.find((named) => isOwnName && named === type && named !== 'other');
}

function* partsOf(line: string): Generator<[text: string, index: number]> {
  yield [line, 0];
  for (const { 0: cell, 1: quoted, index } of line.matchAll(CELL)) {
    if (cell !== line) yield [quoted ?? cell, index];
  }
  for (const { 0: word, index } of line.matchAll(WORD)) {
    if (word !== line && (word.length >= LONG_WORD || word.includes('\\'))) yield [word, index];
  }
}

/**
 * What could be an indicator that has no shape, such as a mutex or a file name: each line, cell and
 * quoted value, and each word that is long or has a backslash. Values may come more than once.
 */
export function* exactValuesIn(text: string): Generator<ExactValue> {
  for (const { 0: written, index: start } of text.matchAll(/[^\r\n]+/g)) {
    const line = written.trim();
    const [prefix = '', word] = DECLARATION.exec(line) ?? [];
    const type = word === undefined ? undefined : declaredType(word);
    const declared = type && parseIndicator(line.slice(prefix.length), type);
    if (declared) {
      yield { ...declared, start, isDeclared: true };
      continue;
    }
    for (const [part, index] of partsOf(line)) {
      if (part.length < SHORTEST || part.length > MAX_INDICATOR_LENGTH) continue;
      const read = parseIndicator(part, 'other');
      if (!read) continue;
      // Spreading would double the time, at a million values.
      const { value, original } = read;
      yield { type: 'other', value, original, start: start + index, isDeclared: false };
    }
  }
}
