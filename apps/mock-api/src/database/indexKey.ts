import { expressionBuilder, SqliteQueryCompiler, type Expression, type FunctionNode } from 'kysely';

/**
 * What an index holds of a text that may be long. PostgreSQL's B-trees take 2,700 bytes at most, so
 * there it is the text's start and digest. In SQLite it is the text itself.
 */
export function indexKey(text: Expression<unknown>): Expression<string> {
  return expressionBuilder().fn<string>('index_key', [text]);
}

export const CREATE_INDEX_KEY = `
  create function index_key(whole text) returns text language sql immutable parallel safe as $$
    select case when length(whole) <= 500 then whole else left(whole, 500) ||
      encode(sha256(decode(replace(whole, chr(92), repeat(chr(92), 2)), 'escape')), 'hex') end
  $$`;

export class SqliteCompiler extends SqliteQueryCompiler {
  protected override visitFunction(node: FunctionNode): void {
    if (node.func === 'index_key') this.compileList(node.arguments);
    else super.visitFunction(node);
  }
}
