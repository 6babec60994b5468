import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, it } from 'vitest';

const ROOT = join(import.meta.dirname, '../../..');
const read = (path: string): string => readFileSync(join(ROOT, path), 'utf8');
const filesIn = (folder: string, name: RegExp): string[] =>
  readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' })
    .filter((path) => name.test(path) && !/test/i.test(path))
    .map((path) => join(folder, path));
const found = (paths: string[], pattern: RegExp): string[] =>
  paths.flatMap((path) => [...read(path).matchAll(pattern)].map(([, part = '']) => part));

const PAGES = ['README.md', ...filesIn('docs', /\.md$/)];
const anchorsOf = (page: string): string[] =>
  found([page], /^#+ (.*)/gm).map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

it('has no link to a missing page or heading', () => {
  const broken = PAGES.flatMap((page) =>
    found([page], /\]\((?!https?:|\/)([^)]+)\)/g).flatMap((link) => {
      const [path, anchor] = link.split('#');
      const target = path ? join(dirname(page), path) : page;
      const holds =
        existsSync(join(ROOT, target)) && (!anchor || anchorsOf(target).includes(anchor));
      return holds ? [] : [`${page}: ${link}`];
    }),
  );
  expect(broken).toEqual([]);
});

it('leads from the README to every page', () => {
  const linked = found(['README.md'], /\]\((docs\/[^)#]+\.md)/g).map((path) => join(path));
  expect(new Set(['README.md', ...linked])).toEqual(new Set(PAGES));
});

it("names the command's flags, and no others", () => {
  expect(new Set(found(['docs/commands.md'], /[`[ ](--[a-z][a-z-]+)/g))).toEqual(
    new Set([...found(filesIn('apps/mock-api/src/cli', /\.ts$/), /'(--[a-z-]+)/g), '--help']),
  );
});

it('names every setting that the server reads', () => {
  const sources = filesIn('apps/mock-api/src', /\.ts$/);
  const settings = found(sources, /(?:env\.|env\('|env, ')(FARWATCH_[A-Z_]+)/g);
  expect(settings).toContain('FARWATCH_DATA_DIR');
  expect(found(PAGES, /(FARWATCH_[A-Z_]+)/g)).toEqual(expect.arrayContaining(settings));
});
