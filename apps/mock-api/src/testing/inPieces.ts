import { sourceFileOf } from '../import/files/sourceFile';
import type { SourceFile } from '../import/reader';

/** A file whose text arrives so many characters at a time. */
export async function inPieces(text: string, size: number): Promise<SourceFile> {
  async function* pieces(): AsyncIterable<string> {
    for (let at = 0; at < text.length; at += size) yield text.slice(at, at + size);
  }
  return { ...(await sourceFileOf('a', text)), text: pieces };
}
