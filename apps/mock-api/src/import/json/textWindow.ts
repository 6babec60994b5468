/** The part of a file's text that is being scanned, and where it stands in the file. */
export class TextWindow {
  text = '';
  isLast = false;
  private line = 1;
  /** Offsets in `text`. A line that began in text already dropped has a negative start. */
  private lineStart = 0;
  private nextBreak = -1;

  /** Places must be asked for in the order of the text. */
  placeOf(offset: number): { line: number; column: number } {
    while (this.nextBreak >= 0 && this.nextBreak < offset) {
      this.line++;
      this.lineStart = this.nextBreak + 1;
      this.nextBreak = this.text.indexOf('\n', this.lineStart);
    }
    return { line: this.line, column: offset - this.lineStart + 1 };
  }

  drop(length: number): void {
    this.placeOf(length);
    this.lineStart -= length;
    this.text = this.text.slice(length);
  }

  /**
   * Yields each time there is more to scan. What was not dropped is scanned again, so the text at
   * least doubles in between, which keeps the work linear for a value of any length.
   */
  async *fill(chunks: AsyncIterable<string>): AsyncIterable<string> {
    let pending: string[] = [];
    let length = 0;
    const append = (): void => {
      this.text = [this.text, ...pending].join('');
      this.nextBreak = this.text.indexOf('\n', Math.max(0, this.lineStart));
      pending = [];
      length = 0;
    };
    for await (const chunk of chunks) {
      pending.push(chunk);
      length += chunk.length;
      if (length < this.text.length) continue;
      append();
      yield this.text;
    }
    append();
    this.isLast = true;
    yield this.text;
  }
}
