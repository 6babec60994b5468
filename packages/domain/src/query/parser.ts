import { fold, hasWildcard, tokenise, type Span } from '../text';
import { lex, type Token } from './lexer';
import { ProblemFound, type QueryProblemCode } from './problem';
import { leavesOf, type QueryNode } from './tree';

export const QUERY_LIMITS = { characters: 4000, depth: 20, clauses: 256 } as const;

function fail(code: QueryProblemCode, span: Span, limit?: number): never {
  throw new ProblemFound(limit === undefined ? { code, span } : { code, span, limit });
}

function join(kind: 'and' | 'or', first: QueryNode, rest: readonly QueryNode[]): QueryNode {
  const last = rest.at(-1);
  if (!last) return first;
  return {
    kind,
    children: [first, ...rest],
    span: { start: first.span.start, end: last.span.end },
  };
}

/** The dash of a pasted `APT - notes` asks for nothing. */
function isLonePunctuation(node: QueryNode): boolean {
  if (node.kind !== 'term' || node.field || node.isQuoted || hasWildcard(node.value)) return false;
  return tokenise(fold(node.value)).words.length === 0;
}

/** NOT binds tightest, then AND (written or not), then OR. */
class Parser {
  private index = 0;

  constructor(private readonly tokens: readonly Token[]) {}

  whole(): QueryNode {
    const tree = this.alternatives(null, 0);
    const extra = this.tokens[this.index];
    return extra ? fail('unopenedBracket', extra.span) : tree;
  }

  private take(kind: Token['kind']): Token | null {
    const token = this.tokens[this.index];
    if (token?.kind !== kind) return null;
    this.index += 1;
    return token;
  }

  private alternatives(field: string | null, depth: number): QueryNode {
    const first = this.requirements(field, depth);
    const rest: QueryNode[] = [];
    while (this.take('OR')) rest.push(this.requirements(field, depth));
    return join('or', first, rest);
  }

  private requirements(field: string | null, depth: number): QueryNode {
    const first = this.negation(field, depth);
    const rest: QueryNode[] = [];
    while (!['OR', ')', undefined].includes(this.tokens[this.index]?.kind)) {
      this.take('AND');
      rest.push(this.negation(field, depth));
    }
    const [kept = first, ...others] = [first, ...rest].filter((node) => !isLonePunctuation(node));
    return join('and', kept, others);
  }

  private negation(field: string | null, depth: number): QueryNode {
    const not = this.take('NOT');
    if (!not) return this.operand(field, depth);
    const child = this.operand(field, depth);
    return { kind: 'not', child, span: { start: not.span.start, end: child.span.end } };
  }

  private operand(field: string | null, depth: number): QueryNode {
    const previous = this.tokens[this.index - 1];
    const token = this.tokens[this.index];
    this.index += 1;
    if (token?.kind === '(') return this.group(token.span, field, depth + 1);
    if (token?.kind === 'field') {
      return field ? fail('nestedField', token.span) : this.operand(token.name, depth);
    }

    const start = previous?.kind === 'field' ? previous.span.start : (token?.span.start ?? 0);
    if (token?.kind === 'value') {
      const span = { start, end: token.span.end };
      if (!field && !token.isQuoted && /^\*+$/.test(token.value)) return { kind: 'all', span };
      return { kind: 'term', field, value: token.value, isQuoted: token.isQuoted, span };
    }
    if (token?.kind === 'range' && field) {
      const span = { start, end: token.span.end };
      return { kind: 'range', field, from: token.from, to: token.to, span };
    }

    if (previous?.kind === 'field') return fail('missingValue', previous.span);
    if (previous?.kind === '(' && !token) return fail('unclosedBracket', previous.span);
    if (!previous && token?.kind === ')') return fail('unopenedBracket', token.span);
    const blamed = token && token.kind !== ')' ? token : previous;
    return fail('missingOperand', blamed?.span ?? { start, end: start });
  }

  private group(opening: Span, field: string | null, depth: number): QueryNode {
    if (depth > QUERY_LIMITS.depth) fail('tooDeep', opening, QUERY_LIMITS.depth);
    const inner = this.alternatives(field, depth);
    return this.take(')') ? inner : fail('unclosedBracket', opening);
  }
}

/** The grammar alone, whatever the fields. Throws `ProblemFound`. */
export function parseSyntax(text: string): QueryNode {
  const { characters, clauses } = QUERY_LIMITS;
  if (text.length > characters)
    fail('tooLong', { start: characters, end: text.length }, characters);
  const tokens = lex(text);
  if (tokens.length === 0) return { kind: 'all', span: { start: 0, end: text.length } };
  const tree = new Parser(tokens).whole();
  const excess = leavesOf(tree)[clauses];
  return excess ? fail('tooManyClauses', { ...excess.span, end: text.length }, clauses) : tree;
}
