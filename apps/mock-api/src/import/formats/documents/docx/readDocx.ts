import { text } from 'node:stream/consumers';
import { promisify } from 'node:util';
import mammoth from 'mammoth';
import yauzl from 'yauzl';
import { say } from '../../../../i18n/message';
import { messageOf, WHOLE_FILE } from '../../../files/failure';
import { UnreadableFile } from '../../../reader';
import type { Document } from '../document';
import { htmlToMarkdown } from '../markdown/htmlToMarkdown';
import { restoreLayout, STYLE_MAP, type WordElement } from './layout';

const MAX_XML_MEGABYTES = 50;
const OLE_SIGNATURE = 'd0cf11e0';

const openZip = promisify<Buffer, yauzl.ZipFile>(yauzl.fromBuffer);

/** Mammoth leaves out headers and footers, which is where Word documents carry their marking. */
async function headersAndFooters(bytes: Buffer): Promise<string[]> {
  const zip = await openZip(bytes);
  const entries: yauzl.Entry[] = [];
  await new Promise((resolve, reject) =>
    zip
      .on('entry', (entry: yauzl.Entry) => entries.push(entry))
      .on('end', resolve)
      .on('error', reject),
  );

  const parts = entries.filter(({ fileName }) => /\.(?:xml|rels)$/.test(fileName));
  if (
    parts.reduce((sum, part) => sum + part.uncompressedSize, 0) >
    MAX_XML_MEGABYTES * 1024 * 1024
  ) {
    throw new UnreadableFile(
      WHOLE_FILE,
      say('documents:word.tooLarge', { megabytes: MAX_XML_MEGABYTES }),
    );
  }
  const open = promisify<yauzl.Entry, NodeJS.ReadableStream>(zip.openReadStream.bind(zip));
  let xml = '';
  for (const part of parts) {
    if (/^word\/(?:header|footer)\d*\.xml$/.test(part.fileName))
      xml += await text(await open(part));
  }
  return xml
    .split(/<\/w:p>|<w:tab\/>/)
    .map((line) => line.replace(/<[^<>]*>/g, '').trim())
    .filter(Boolean);
}

async function convert(buffer: Buffer): Promise<Document> {
  const margins = await headersAndFooters(buffer);
  const { value: html } = await mammoth.convertToHtml(
    { buffer },
    {
      styleMap: STYLE_MAP,
      includeEmbeddedStyleMap: false,
      convertImage: mammoth.images.imgElement(async () => ({ src: '' })),
      transformDocument(tree: WordElement) {
        const restored = restoreLayout(tree);
        margins.push(...restored.margins);
        return restored.document;
      },
    },
  );
  return { format: 'docx', markdown: htmlToMarkdown(html.replace(/<img [^<>]*>/g, '')), margins };
}

export async function readDocx(bytes: Buffer): Promise<Document> {
  if (bytes.toString('hex', 0, 4) === OLE_SIGNATURE) {
    throw new UnreadableFile(WHOLE_FILE, say('documents:word.locked'));
  }
  const document = await convert(bytes).catch((error: unknown) => {
    if (error instanceof UnreadableFile) throw error;
    throw new UnreadableFile(
      WHOLE_FILE,
      say('documents:word.damaged', { cause: messageOf(error).replace(/\n[^]*/, '') }),
    );
  });
  if (document.markdown === '') throw new UnreadableFile(WHOLE_FILE, say('documents:word.noText'));
  return document;
}
