import { say } from '../../../i18n/message';
import { WHOLE_FILE } from '../../files/failure';
import { wholeBytes } from '../../files/wholeBytes';
import { UnreadableFile, type ReadContext, type Reader, type SourceFile } from '../../reader';
import type { Document } from './document';
import { reportOf } from './facts/report';
import { readPacked } from './readPacked';
import { textFormatOf } from './recognise';
import { readWritten } from './written';

const MAX_MEGABYTES = 50;

function bytesOf(file: SourceFile): Promise<Buffer> {
  return wholeBytes(file.bytes(), (length) => {
    if (length > MAX_MEGABYTES * 1024 * 1024) {
      throw new UnreadableFile(WHOLE_FILE, say('documents:tooLarge', { megabytes: MAX_MEGABYTES }));
    }
  });
}

function documentReader(
  format: string,
  mediaType: string,
  recognises: Reader['recognises'],
  open: (file: SourceFile, bytes: Buffer, context: ReadContext) => Promise<Document>,
): Reader {
  return {
    format,
    recognises,
    async *read(file, context) {
      const bytes = await bytesOf(file);
      const { version, report } = reportOf(await open(file, bytes, context), file.name, context);
      yield {
        kind: 'report',
        place: WHOLE_FILE,
        version,
        report: { ...report, original: { mediaType, bytes } },
      };
    },
  };
}

const headOf = ({ head }: SourceFile): string => Buffer.from(head).toString('latin1');

const pdfReader = documentReader(
  'PDF report',
  'application/pdf',
  (file) =>
    file.headText === null &&
    (/^(?!PK)[^]{0,1024}%PDF-/.test(headOf(file)) || /\.pdf$/i.test(file.name)),
  (_, bytes, context) => (context.readPacked ?? readPacked)({ format: 'pdf', bytes }),
);

const docxReader = documentReader(
  'Word report',
  'application/vnd.openxmlformats-officedocument.wordprocessingml.document',
  (file) =>
    file.headText === null &&
    (/^PK[^]*word\/(?:document|_rels)/.test(headOf(file)) || /\.docx$/i.test(file.name)),
  (_, bytes, context) => (context.readPacked ?? readPacked)({ format: 'docx', bytes }),
);

const markdownReader = documentReader(
  'Markdown report',
  'text/markdown',
  (file) => textFormatOf(file) === 'markdown',
  (file) => readWritten(file, 'markdown'),
);

const textReader = documentReader(
  'Text report',
  'text/plain',
  (file) => textFormatOf(file) === 'text',
  (file) => readWritten(file, 'text'),
);

export const documentReaders: readonly Reader[] = [
  docxReader,
  pdfReader,
  markdownReader,
  textReader,
];
