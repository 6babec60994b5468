import type { SearchSection, TermNode, TextQuery } from '@farwatch/domain';
import type { Collection, Condition } from '../../search/engine';

/** How a field of the query language reaches the index, where its name alone does not say. */
export interface Binding {
  readonly column?: string;
  /** The keyword column for filters and facets, when it is not `column`. */
  readonly facetColumn?: string;
  readonly search?: (query: TextQuery, term: TermNode) => Condition | Promise<Condition>;
  readonly filter?: (values: readonly string[]) => Condition | Promise<Condition>;
  /** Null keeps a stored value from this viewer. */
  readonly present?: (stored: string) => { readonly value: string; readonly label: string } | null;
}

export interface NamedActor {
  readonly primaryName: string;
  /** Its records. */
  readonly condition: Condition;
}

/** One kind of record, as one viewer searches it. */
export interface Section {
  readonly name: SearchSection;
  readonly collection: Collection;
  readonly visible: Condition;
  /** Date ranges select by it, and it orders records that rank alike. */
  readonly dateColumn: string;
  /** Number columns by the API's names for them. */
  readonly sorts: Readonly<Record<string, string>>;
  readonly bindings: Readonly<Partial<Record<string, Binding>>>;
  /** The actor that these words name, when they name one. */
  readonly ofActorNamed?: (name: string) => NamedActor | null;
}
