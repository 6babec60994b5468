import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Change, Verdict } from './judge';

const STYLE = `
  :root { color-scheme: light dark; font: 14px/1.5 system-ui, sans-serif; }
  body { margin: 24px; }
  h2 { margin-block: 32px 8px; font-size: 16px; }
  pre { white-space: pre-wrap; }
  div { display: grid; grid-template-columns: repeat(3, 1fr); gap: 12px; }
  figure { margin: 0; }
  img { max-width: 100%; outline: 1px solid #8888; }`;

const escaped = (text: string): string =>
  text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

function changeSection(folder: string, { name, before, after, difference }: Change): string {
  const figures = Object.entries({
    Before: before,
    After: after,
    Difference: difference?.image,
  }).map(([caption, image]) => {
    if (!image) return `<figure><figcaption>${caption}</figcaption>None</figure>`;
    const type = image.subarray(0, 4).toString() === 'RIFF' ? 'webp' : 'png';
    const file = `${name}.${caption.toLowerCase()}.${type}`;
    writeFileSync(join(folder, file), image);
    return `<figure><figcaption>${caption}</figcaption>
        <a href="${escaped(file)}"><img src="${escaped(file)}" alt="${caption}" loading="lazy"></a></figure>`;
  });
  const size = difference ? `${difference.pixels.toLocaleString('en')} pixels differ` : 'new';
  return `<h2>${escaped(name)}: ${size}</h2><div>${figures.join('')}</div>`;
}

/** Writes the page of before, after and difference, and gives its path. */
export function writeReport(
  folder: string,
  summary: readonly string[],
  verdicts: readonly Verdict[],
): string {
  mkdirSync(folder, { recursive: true });
  const failures = verdicts
    .filter(({ problems }) => problems.length > 0)
    .map(
      ({ take, problems }) => `<h2>${escaped(take.story.id)} (${take.setting}): failed</h2>
      <pre>${escaped(problems.join('\n\n'))}</pre>`,
    );
  const changes = verdicts
    .flatMap((verdict) => verdict.changes)
    .sort((a, b) => (b.difference?.pixels ?? 0) - (a.difference?.pixels ?? 0))
    .map((change) => changeSection(folder, change));
  const page = join(folder, 'index.html');
  writeFileSync(
    page,
    `<!doctype html><html lang="en"><meta charset="utf-8"><title>Visual test</title>
    <style>${STYLE}</style><h1>Visual test</h1>
    ${summary.map((line) => `<p>${escaped(line)}</p>`).join('')}${[...failures, ...changes].join('\n')}`,
  );
  return page;
}
