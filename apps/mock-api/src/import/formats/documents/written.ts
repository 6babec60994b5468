import { stripVTControlCharacters } from 'node:util';
import { wholeText } from '../../files/sourceFile';
import type { SourceFile } from '../../reader';
import type { Document } from './document';
import { splitFrontMatter } from './markdown/frontMatter';
import { tidyMarkdown } from './markdown/tidyMarkdown';
import { hasMarkdownName } from './recognise';
import { repairScrapedPage } from './text/scrapedPage';
import { textToMarkdown } from './text/textToMarkdown';

export async function readWritten(
  file: SourceFile,
  format: 'markdown' | 'text',
): Promise<Document> {
  const { frontMatter, body } = splitFrontMatter(
    stripVTControlCharacters(await wholeText(file))
      .replace(/\r{1,2}\n|[\r\f\u2028\u2029]/g, '\n')
      .replace(/(?![\n\t])\p{Cc}/gu, '')
      .replace(/(?<=\S) $/gm, '')
      .normalize('NFC'),
  );
  if (format === 'markdown') {
    // In a text file, tags are what the author quotes from a hostile page, not layout.
    const markdown = await tidyMarkdown(body, { convertsHtml: hasMarkdownName(file) });
    return { format, frontMatter, markdown };
  }
  return {
    format,
    frontMatter,
    markdown: textToMarkdown(frontMatter.has('url') ? repairScrapedPage(body) : body),
  };
}
