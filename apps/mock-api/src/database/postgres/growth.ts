import { InsertQueryNode, type CompiledQuery } from 'kysely';

const FEWEST_ROWS = 2000;

/**
 * Says which tables this process has doubled. Autovacuum looks only once a minute, and until then an
 * import's queries would be planned for empty tables.
 */
export class Growth {
  private readonly tables = new Map<string, { added: number; addedWhenAnalysed: number }>();

  note({ query }: CompiledQuery, rowCount: number): void {
    const name = InsertQueryNode.is(query) ? query.into?.table.identifier.name : undefined;
    if (!name) return;
    const table = this.tables.get(name) ?? { added: 0, addedWhenAnalysed: 0 };
    table.added += rowCount;
    this.tables.set(name, table);
  }

  takeGrown(): string[] {
    return [...this.tables].flatMap(([name, table]) => {
      if (table.added < 2 * table.addedWhenAnalysed + FEWEST_ROWS) return [];
      table.addedWhenAnalysed = table.added;
      return [name];
    });
  }
}
