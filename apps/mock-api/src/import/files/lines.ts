import { UnreadableFile, type SourceFile } from '../reader';

const MAX_LINE_LENGTH = 16_000_000;
export const LINE_BREAK = /\r\n|\r|\n/;

/** A file's lines, a batch at a time. */
export async function* lineBatches(file: SourceFile): AsyncIterable<readonly string[]> {
  let rest = '';
  let count = 0;
  let endedInReturn = false;
  for await (const chunk of file.text()) {
    if (chunk === '') continue;
    const lines = (endedInReturn ? chunk.replace(/^\n/, '') : chunk).split(LINE_BREAK);
    endedInReturn = chunk.endsWith('\r');
    lines[0] = rest + (lines[0] ?? '');
    rest = lines.pop() ?? '';
    count += lines.length;
    yield lines;
    if (rest.length > MAX_LINE_LENGTH) {
      const reason = `the line is longer than ${MAX_LINE_LENGTH / 1e6} million characters`;
      throw new UnreadableFile(`line ${count + 1}`, reason);
    }
  }
  if (rest) yield [rest];
}
