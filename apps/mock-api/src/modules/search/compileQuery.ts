import {
  booleanOf,
  findField,
  fold,
  hasWildcard,
  intervalOf,
  parseIndicator,
  SEARCH_FIELDS,
  textQueryOf,
  type QueryLeaf,
  type QueryNode,
  type TermNode,
  type TextQuery,
} from '@farwatch/domain';
import { allOf, anyOf, EVERYTHING, NOTHING, type Condition } from '../../search/engine';
import type { NamedActor, Section } from './section';

const MOST_WORDS_IN_A_NAME = 5;
const WEIGHTS = { term: 1, phrase: 1, actorName: 4 };

export interface CompiledQuery {
  readonly condition: Condition;
  readonly signals: { condition: Condition; weight: number }[];
}

function isPlainTerm(node: QueryNode | undefined): node is TermNode {
  return (
    node?.kind === 'term' && node.field === null && (node.isQuoted || !hasWildcard(node.value))
  );
}

const textOf = (terms: readonly TermNode[]): string => terms.map(({ value }) => value).join(' ');

/** An indicator is also sought in its canonical form: `xn--…`, or IPv6 without its zeros. */
export function spellingsOf({ value, isQuoted }: TermNode): TextQuery[] {
  const typed = textQueryOf(value, isQuoted);
  const canonical = typed.kind === 'words' ? parseIndicator(value)?.value : undefined;
  return canonical && fold(canonical) !== fold(value)
    ? [typed, textQueryOf(canonical, true)]
    : [typed];
}

class Compiler {
  readonly signals: CompiledQuery['signals'] = [];
  private readonly defaultColumns: string[];

  constructor(private readonly section: Section) {
    this.defaultColumns = SEARCH_FIELDS[section.name]
      .filter((field) => field.isDefault)
      .map(({ name }) => section.bindings[name]?.column ?? name);
  }

  async compile(node: QueryNode, isExcluded: boolean): Promise<Condition> {
    switch (node.kind) {
      case 'all':
        return EVERYTHING;
      case 'not':
        return { kind: 'not', child: await this.compile(node.child, !isExcluded) };
      case 'or':
        return anyOf(
          ...(await this.each(node.children, (child) => this.compile(child, isExcluded))),
        );
      case 'and':
        return this.sequence(node.children, isExcluded);
      default:
        return this.sequence([node], isExcluded);
    }
  }

  /** One at a time, so that signals come in a fixed order and scores add up the same way. */
  private async each(
    nodes: readonly QueryNode[],
    compile: (node: QueryNode) => Promise<Condition>,
  ) {
    const conditions: Condition[] = [];
    for (const node of nodes) conditions.push(await compile(node));
    return conditions;
  }

  private signal(condition: Condition, weight: number, isExcluded: boolean): Condition {
    if (!isExcluded) this.signals.push({ condition, weight });
    return condition;
  }

  /** Neighbouring words may together be an actor's name, which finds its records under any alias. */
  private async sequence(nodes: readonly QueryNode[], isExcluded: boolean): Promise<Condition> {
    const conditions: Condition[] = [];
    for (let start = 0; start < nodes.length;) {
      const named = this.longestName(nodes.slice(start, start + MOST_WORDS_IN_A_NAME));
      const run = nodes.slice(start, (start += named?.length ?? 1));
      const signalsBefore = this.signals.length;
      const parts = await this.each(run, (node) =>
        node.kind === 'term' || node.kind === 'range'
          ? this.leaf(node, isExcluded)
          : this.compile(node, isExcluded),
      );
      conditions.push(named ? anyOf(allOf(...parts), named.condition) : allOf(...parts));
      if (!named) continue;
      // A name ranks as a whole, or "Fancy Lazarus" in a title would count for "Fancy Bear".
      this.signals.length = signalsBefore;
      this.signal(named.condition, WEIGHTS.actorName, isExcluded);
      for (const name of [named.typed, named.primaryName]) this.signalPhrase(name, isExcluded);
    }
    if (nodes.length > 1 && nodes.every(isPlainTerm)) this.signalPhrase(textOf(nodes), isExcluded);
    return allOf(...conditions);
  }

  private signalPhrase(text: string, isExcluded: boolean): void {
    const query = textQueryOf(text, true);
    this.signal({ kind: 'text', fields: this.defaultColumns, query }, WEIGHTS.phrase, isExcluded);
  }

  private longestName(
    nodes: readonly QueryNode[],
  ): (NamedActor & { length: number; typed: string }) | null {
    for (let length = nodes.length; length > 0; length--) {
      const words = nodes.slice(0, length);
      if (!words.every(isPlainTerm)) continue;
      const actor = this.section.ofActorNamed?.(textOf(words));
      if (actor) return { ...actor, length, typed: textOf(words) };
    }
    return null;
  }

  private async leaf(leaf: QueryLeaf, isExcluded: boolean): Promise<Condition> {
    if (leaf.kind === 'term' && leaf.field === null)
      return this.text(leaf, this.defaultColumns, isExcluded);
    const field = findField(this.section.name, leaf.field ?? '');
    // In scope All, a field that this section lacks gives it no results, with or without NOT.
    if (!field) return isExcluded ? EVERYTHING : NOTHING;

    const { column = field.name, search, filter } = this.section.bindings[field.name] ?? {};
    if (leaf.kind === 'term' && field.kind === 'boolean') {
      const values = [String(booleanOf(leaf.value))];
      return filter ? filter(values) : { kind: 'oneOf', field: column, values };
    }
    if (leaf.kind === 'range' || field.kind !== 'text') {
      const interval = intervalOf(leaf, field);
      return interval ? { kind: 'interval', field: column, ...interval } : NOTHING;
    }
    if (!search) return this.text(leaf, [column], isExcluded);
    const condition = await search(textQueryOf(leaf.value, leaf.isQuoted), leaf);
    return this.signal(condition, WEIGHTS.term, isExcluded);
  }

  private text(term: TermNode, fields: readonly string[], isExcluded: boolean): Condition {
    const spellings = spellingsOf(term).map((query): Condition => ({
      kind: 'text',
      fields,
      query,
    }));
    return anyOf(...spellings.map((condition) => this.signal(condition, WEIGHTS.term, isExcluded)));
  }
}

export async function compileQuery(tree: QueryNode, section: Section): Promise<CompiledQuery> {
  const compiler = new Compiler(section);
  return { condition: await compiler.compile(tree, false), signals: compiler.signals };
}
