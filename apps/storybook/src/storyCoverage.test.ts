import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { expect, it } from 'vitest';

const SOURCE = join(import.meta.dirname, '../../../packages/ui/src');
const INDEX = join(SOURCE, 'index.ts');

const stories = readdirSync(SOURCE, { recursive: true, encoding: 'utf8' })
  .filter((file) => file.endsWith('.stories.tsx'))
  .map((file) => ({ file, text: readFileSync(join(SOURCE, file), 'utf8') }));

function exportedComponents(): string[] {
  const program = ts.createProgram([INDEX], {
    moduleResolution: ts.ModuleResolutionKind.Bundler,
    module: ts.ModuleKind.ESNext,
    jsx: ts.JsxEmit.ReactJSX,
    types: [],
  });
  const checker = program.getTypeChecker();
  return checker
    .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(INDEX)!)!)
    .filter((symbol) => /^[A-Z][a-z]/.test(symbol.name))
    .filter((symbol) => {
      const own = symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
      return own.flags & ts.SymbolFlags.Value;
    })
    .map(({ name }) => name);
}

it('has a story and a table of props for every exported component', () => {
  const components = exportedComponents();
  expect(components).toEqual(expect.arrayContaining(['CvssBadge', 'ResearchTabBar']));

  const isShown = (name: string): boolean =>
    stories.some(
      ({ text }) =>
        new RegExp(`\\bcomponent: ${name}\\b`).test(text) ||
        (new RegExp(`subcomponents: {[^}]*\\b${name}\\b`).test(text) &&
          new RegExp(`<${name}\\b`).test(text)),
    );
  const advice =
    'Make each the `component` of a story file, or draw it in one and list it in `subcomponents`';
  expect(
    components.filter((name) => !isShown(name)),
    advice,
  ).toEqual([]);
});

it('shows each widget that takes a Loadable both loading and failed', () => {
  const widgets = readdirSync(SOURCE, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.tsx'))
    .filter((file) => /^ {2}\w+\??: Loadable</m.test(readFileSync(join(SOURCE, file), 'utf8')));
  const own = stories.filter(({ file }) => widgets.includes(file.replace('.stories', '')));
  expect(own.length).toBeGreaterThan(20);

  const lacking = own.flatMap(({ file, text }) =>
    ['loading', 'error']
      .filter((status) => !text.includes(`status: '${status}'`))
      .map((status) => `${file}: ${status}`),
  );
  expect(lacking).toEqual([]);
});
