import { PAGE_MARK } from '../../../modules/feeds/formats/stix';
import { jsonHeadShape } from '../../json/jsonShape';
import type { ReadContext, ReadEvent, SourceFile } from '../../reader';
import { Bundle } from './bundle';
import { addFile, recordsOf } from './stixReader';

export const isFarwatchPage = (file: SourceFile): boolean =>
  jsonHeadShape(file)?.has(PAGE_MARK) ?? false;

/** Reads the pages of a Farwatch's collection as one, since a page may end inside a report. */
export class TaxiiPages {
  private begun?: { bundle: Bundle; file: SourceFile; context: ReadContext };

  async add(file: SourceFile, context: ReadContext): Promise<void> {
    this.begun ??= { bundle: new Bundle(), file, context };
    await addFile(this.begun.bundle, file, context);
  }

  *events(): Generator<ReadEvent> {
    if (!this.begun) return;
    const { bundle, file, context } = this.begun;
    for (const record of recordsOf(bundle, { fileName: file.name }, context))
      yield { kind: 'record', file, record };
  }

  close(): void {
    this.begun?.bundle.close();
  }
}
