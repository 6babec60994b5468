import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { UI_SOURCE } from './componentProps';

export interface WrittenStory {
  readonly name: string;
  /** The components that it draws, of those that its file documents. */
  readonly components: readonly string[];
  /** Whether its play function does what a user would, and then asserts. */
  readonly actsAndAsserts: boolean;
}

const nameOf = (statement: string): string => /(?:const|function) (\w+)/.exec(statement)?.[1] ?? '';

function storiesIn(file: string): WrittenStory[] {
  const source = ts.createSourceFile(file, readFileSync(file, 'utf8'), ts.ScriptTarget.Latest);
  const statements = source.statements
    .filter((statement) => !ts.isImportDeclaration(statement))
    .map((statement) => statement.getText(source));
  const meta = statements.find((text) => text.startsWith('const meta')) ?? '';
  const main = /\bcomponent: (\w+)/.exec(meta)?.[1];
  const others = /subcomponents: {([^}]*)}/.exec(meta)?.[1]?.match(/\w+/g) ?? [];
  const actions = statements.filter((text) => text.includes('userEvent.')).map(nameOf);
  const action = new RegExp(
    `\\b(${['userEvent\\.\\w+', 'dispatchEvent', ...actions].join('|')})\\(`,
  );

  return statements
    .filter((text) => text.startsWith('export const'))
    .map((text) => {
      const hasOwnRender = /\brender\b/.test(text);
      const isDrawn = (name: string): boolean =>
        new RegExp(`<${name}\\b`).test(hasOwnRender ? text : text + meta) ||
        (name === main && !hasOwnRender);
      return {
        name: nameOf(text),
        components: [main ?? [], others].flat().filter(isDrawn),
        actsAndAsserts: action.test(text) && text.includes('expect('),
      };
    });
}

/** Every story of `@farwatch/ui`, as read from its source. */
export function writtenStories(): WrittenStory[] {
  return readdirSync(UI_SOURCE, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.stories.tsx'))
    .flatMap((file) => storiesIn(join(UI_SOURCE, file)));
}
