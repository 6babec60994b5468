import { join } from 'node:path';
import ts from 'typescript';

export const UI_SOURCE = join(import.meta.dirname, '../../../packages/ui/src');
const INDEX = join(UI_SOURCE, 'index.ts');
const DEEPEST = 4;

/** What a component's props hold, each as the paths that lead to it, such as `value.data.rows`. */
export interface ComponentProps {
  readonly name: string;
  readonly loadables: string[];
  readonly lists: string[];
  readonly texts: string[];
  readonly callbacks: string[];
  /** Whether its own file keeps state, or draws something that is pressed or typed in. */
  readonly hasControls: boolean;
}

/** Strings that are never drawn as they are, or whose form leaves no room for length. */
const NOT_TEXT =
  /^(id|key|href|url|className|locales?|language|anchor|width|date|today|month|from|to)$|(Id|Key|Href|Url|At|Date)$/;
/** Under any other name, a `ReactNode` is a slot for a widget. */
const NODE_OF_TEXT = /^(children|title|label|value)$/;
/** A list's term, filters and page, which a widget is given in order to change them. */
const LIST_STATE = /^(list\.)?state\./;
const CONTROL = /\buse(State|Machine|Reducer)\b|\bon(Press|Click|Change)=/;

const isOurs = ({ declarations = [] }: ts.Symbol): boolean =>
  declarations.some((one) => !one.getSourceFile().fileName.includes('node_modules'));

function describe(checker: ts.TypeChecker, name: string, symbol: ts.Symbol): ComponentProps {
  const source = symbol.valueDeclaration?.getSourceFile().text ?? '';
  const found = { loadables: [], lists: [], texts: [], callbacks: [] } as Record<
    'loadables' | 'lists' | 'texts' | 'callbacks',
    string[]
  >;
  const isLoading = (type: ts.Type): boolean => {
    const status = type.getProperty('status');
    return !!status && checker.typeToString(checker.getTypeOfSymbol(status)) === '"loading"';
  };

  function walk(type: ts.Type, path: string[]): void {
    const [at, key] = [path.join('.'), path.at(-1) ?? ''];
    const members = type.isUnion() ? type.types : [type];
    if (LIST_STATE.test(at)) return;
    if (members.some(isLoading)) found.loadables.push(at);
    if (members.some(({ flags }) => flags & ts.TypeFlags.String)) {
      const isNode = members.some(({ symbol }) => symbol?.name === 'ReactPortal');
      if (isNode ? NODE_OF_TEXT.test(key) : !NOT_TEXT.test(key)) found.texts.push(at);
      return;
    }
    for (const member of members) {
      if (member.getCallSignatures().length > 0) {
        if (/^on[A-Z]/.test(key)) found.callbacks.push(at);
      } else if (checker.isArrayType(member)) {
        const item = member.getNumberIndexType() ?? checker.getUnknownType();
        const isChoice = item.isUnion() && item.types.every((one) => one.isLiteral());
        if (!isChoice) found.lists.push(at);
        walk(item, path);
      } else if (member.flags & ts.TypeFlags.StructuredType && path.length < DEEPEST) {
        for (const property of member.getProperties().filter(isOurs))
          if (!members.some(isLoading) || property.name === 'data')
            walk(checker.getTypeOfSymbol(property), [...path, property.name]);
      }
    }
  }

  const props = checker.getTypeOfSymbol(symbol).getCallSignatures().at(-1)?.parameters[0];
  if (props) walk(checker.getTypeOfSymbol(props), []);
  return { name, ...found, hasControls: CONTROL.test(source) };
}

/** Every component that `@farwatch/ui` exports. */
export function exportedComponents(): ComponentProps[] {
  const program = ts.createProgram([INDEX], {
    moduleResolution: ts.ModuleResolutionKind.Bundler,
    module: ts.ModuleKind.ESNext,
    target: ts.ScriptTarget.ES2023,
    customConditions: ['@farwatch/source'],
    jsx: ts.JsxEmit.ReactJSX,
    strict: true,
    types: [],
  });
  const checker = program.getTypeChecker();
  const source = program.getSourceFile(INDEX);
  const index = source && checker.getSymbolAtLocation(source);
  if (!index) throw new Error(`${INDEX} is no module.`);
  return checker
    .getExportsOfModule(index)
    .filter(({ name }) => /^[A-Z][a-z]/.test(name))
    .flatMap((symbol) => {
      const own = symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
      return own.flags & ts.SymbolFlags.Value ? [describe(checker, symbol.name, own)] : [];
    });
}
