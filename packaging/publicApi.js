import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';
import { folderOf, manifestIn } from './workspace.js';

const printer = ts.createPrinter(
  { removeComments: true, newLine: ts.NewLineKind.LineFeed },
  // How a function takes its argument apart is its own affair.
  {
    substituteNode: (_hint, node) =>
      ts.isObjectBindingPattern(node) ? ts.factory.createIdentifier('props') : node,
  },
);

export const snapshotOf = (name) => join(folderOf(name), 'public-api.txt');

const parse = (path) =>
  ts.createSourceFile(path, readFileSync(path, 'utf8'), ts.ScriptTarget.Latest, true);
const nameOf = (statement) => (statement.declarationList?.declarations[0] ?? statement).name?.text;

function exportsOf(file) {
  return file.statements
    .filter(ts.isExportDeclaration)
    .flatMap(
      (statement) =>
        statement.exportClause?.elements?.map(({ name }) => name.text) ?? statement.getText(),
    )
    .sort();
}

/**
 * A built package's entry points and their names, then each declaration that those reach. It is
 * sorted and free of comments, so that moving code or rewording its docs changes nothing.
 */
export function publicApiOf(name) {
  const folder = folderOf(name);
  const { exports, peerDependencies = {} } = manifestIn(folder);
  const entries = Object.entries(exports).map(([path, { types }]) =>
    [`entry ${path}`, ...(types ? exportsOf(parse(join(folder, types))) : [])].join('\n    '),
  );
  const peers = Object.entries(peerDependencies).map(([peer, range]) => `peer ${peer} ${range}`);
  const declarations = readdirSync(join(folder, 'dist'), { recursive: true })
    .filter((path) => path.endsWith('.d.ts'))
    .map((path) => parse(join(folder, 'dist', path)))
    .flatMap((file) =>
      file.statements
        .filter(nameOf)
        .map(
          (statement) =>
            `${nameOf(statement)}\0${printer.printNode(ts.EmitHint.Unspecified, statement, file)}`,
        ),
    )
    .sort()
    .map((keyed) => keyed.slice(keyed.indexOf('\0') + 1));
  return `${[...entries.sort(), ...peers.sort(), ...declarations].join('\n')}\n`;
}
