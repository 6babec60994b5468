import { getDocumentProxy } from 'unpdf';
import { say } from '../../../../i18n/message';
import { messageOf, WHOLE_FILE } from '../../../files/failure';
import { UnreadableFile } from '../../../reader';
import type { Document } from '../document';
import { pagesToMarkdown } from './pagesToMarkdown';
import { separateMargins, spansOf, type Page } from './spans';

async function pagesOf(bytes: Uint8Array): Promise<Page[]> {
  // A copy, because the library takes the buffer over.
  const pdf = await getDocumentProxy(new Uint8Array(bytes), {
    verbosity: 0,
    isEvalSupported: false,
  });
  try {
    const pages: Page[] = [];
    for (let number = 1; number <= pdf.numPages; number++) {
      const page = await pdf.getPage(number);
      const view = page.getViewport({ scale: 1 });
      const { items, styles } = await page.getTextContent();
      const pieces = items.flatMap((item) => {
        if (!('str' in item) || item.str.trim() === '') return [];
        const [, , skew = 0, height = 0, x = 0, y = 0] = item.transform as number[];
        const [left = 0, baseline = 0] = view.convertToViewportPoint(x, y) as number[];
        const isCode = styles[item.fontName]?.fontFamily === 'monospace';
        return [
          {
            text: item.str,
            left,
            right: left + item.width,
            baseline,
            size: Math.hypot(skew, height),
            isCode,
          },
        ];
      });
      pages.push({ width: view.width, height: view.height, spans: spansOf(pieces) });
      page.cleanup();
    }
    return pages;
  } finally {
    await pdf.destroy();
  }
}

export async function readPdf(bytes: Uint8Array): Promise<Document> {
  const all = await pagesOf(bytes).catch((error: unknown) => {
    const isLocked = error instanceof Error && error.name === 'PasswordException';
    throw new UnreadableFile(
      WHOLE_FILE,
      isLocked
        ? say('documents:pdf.locked')
        : say('documents:pdf.damaged', { cause: messageOf(error) }),
    );
  });
  const { pages, margins } = separateMargins(all);
  if (pages.every(({ spans }) => spans.length === 0)) {
    throw new UnreadableFile(WHOLE_FILE, say('documents:pdf.noText'));
  }
  return { format: 'pdf', markdown: pagesToMarkdown(pages), margins };
}
