import { writeFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { format } from 'node:util';
import { prerenderToNodeStream } from 'react-dom/static';
import { stories } from './stories.js';

const [pages, problems] = [[], []];
for (const [name, element] of stories) {
  console.error = console.warn = (...words) =>
    problems.push(`${name}, on the server: ${format(...words)}`);
  try {
    const options = { onError: console.error, progressiveChunkSize: Infinity };
    pages.push(await text((await prerenderToNodeStream(element, options)).prelude));
  } catch (error) {
    console.error(error);
    pages.push(null);
  }
}
writeFileSync('rendered.json', JSON.stringify({ pages, problems }));
