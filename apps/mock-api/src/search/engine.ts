import type { TextQuery } from '@farwatch/domain';
import { wellFormed } from '../database/wellFormed';

export const COLLECTIONS = ['actors', 'reports', 'sightings', 'cves'] as const;
export type Collection = (typeof COLLECTIONS)[number];

/** A query tree with its fields resolved and its values read. No engine sees the typed text. */
export type Condition =
  | { readonly kind: 'and' | 'or'; readonly children: readonly Condition[] }
  | { readonly kind: 'not'; readonly child: Condition }
  | { readonly kind: 'text'; readonly fields: readonly string[]; readonly query: TextQuery }
  /** A keyword field has one of the values, case and accents aside. */
  | { readonly kind: 'oneOf'; readonly field: string; readonly values: readonly string[] }
  | {
      readonly kind: 'interval';
      readonly field: string;
      readonly min: number;
      readonly max: number;
    }
  | { readonly kind: 'ids'; readonly ids: readonly number[] };

export const EVERYTHING: Condition = { kind: 'and', children: [] };
export const NOTHING: Condition = { kind: 'or', children: [] };

export const allOf = (...children: Condition[]): Condition => ({ kind: 'and', children });
export const anyOf = (...children: Condition[]): Condition => ({ kind: 'or', children });

export interface FacetRequest {
  readonly field: string;
  /** The filter that this facet's counts leave out, so that its other values stay on offer. */
  readonly ignoredFilter?: string;
  readonly matching?: TextQuery;
  readonly limit: number;
}

export type Order =
  /** Whichever is cheapest. */
  | { readonly kind: 'any' }
  | { readonly kind: 'field'; readonly field: string; readonly isAscending: boolean }
  | {
      readonly kind: 'relevance';
      /** Each adds to the score of the records that meet it. */
      readonly signals: readonly { readonly condition: Condition; readonly weight: number }[];
      /** Equal scores go by this field, highest first. */
      readonly thenBy: string;
    };

export interface SearchRequest {
  readonly collection: Collection;
  /** What the viewer may read. Counts and ranking statistics come from these records alone. */
  readonly visible: Condition;
  /** Only these records, in ascending order, are searched. It is quick when they are recent ones. */
  readonly within?: Uint32Array;
  readonly query: Condition;
  readonly filters?: Readonly<Record<string, Condition>>;
  readonly facets?: readonly FacetRequest[];
  /** The user, in an object that all the searches of one HTTP request share. */
  readonly asker?: { readonly userId: number };
  /** Without it no ids are returned. */
  readonly page?: { readonly order: Order; readonly offset: number; readonly size: number };
}

export interface FacetCount {
  readonly value: string;
  readonly count: number;
}

export interface SearchResult {
  readonly total: number;
  readonly ids: readonly number[];
  /** In the order asked for. */
  readonly facets: readonly (readonly FacetCount[])[];
}

export interface SearchEngine {
  search(request: SearchRequest): Promise<SearchResult>;
  close(): Promise<void>;
}

type Texts = string | null | undefined | readonly (string | null | undefined)[];

/** The one field that a document's `overflow` may hold. */
export const OVERFLOWING_FIELD = 'ioc';

/** A record as the index holds it. A field that its layout lists as both is given once, in `values`. */
export interface SearchDocument {
  readonly id: number;
  /** Orders records that nothing else does, the same way in every installation. */
  readonly tieBreak: number;
  /** Multiplies the relevance score. */
  readonly prominence?: number;
  readonly values: Readonly<Record<string, Texts>>;
  /** More values of a full-text field than should be in memory at once. They do not affect ranking. */
  readonly overflow?: AsyncIterable<Readonly<Record<typeof OVERFLOWING_FIELD, Texts>>>;
  readonly numbers: Readonly<Record<string, number | null | undefined>>;
}

export function valuesOf(document: SearchDocument, field: string): string[] {
  const values = document.values[field];
  const all = typeof values === 'string' ? [values] : (values ?? []);
  return all.filter((value): value is string => Boolean(value)).map(wellFormed);
}

export interface IndexChange {
  readonly collection: Collection;
  /** Those of these that have no document are removed. */
  readonly ids: readonly number[];
  readonly documents: readonly SearchDocument[];
  /** The last queue entry covered. A change that a later one has overtaken is dropped. */
  readonly sequence: number;
}

export interface IndexState {
  /** Differs after the index has been lost or its format has changed. */
  readonly id: string;
  /** The latest queue entry that the index is known to hold. */
  readonly sequence: number;
}

export interface IndexWriter {
  state(): Promise<IndexState>;
  /** The change is searchable when this returns. */
  apply(change: IndexChange): Promise<void>;
  /** Empties the index. */
  clear(): Promise<void>;
  close(): Promise<void>;
}

export function timeOf(date: string | null | undefined): number | null {
  return date ? Date.parse(date) : null;
}
