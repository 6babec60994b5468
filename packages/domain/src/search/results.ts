import type { Span } from '../text';

/** Where a search matched. `text` is the field's whole value, or an excerpt of a long one. */
export interface Highlight {
  readonly field: string;
  readonly text: string;
  readonly ranges: readonly Span[];
}

export interface FacetValue {
  /** What a filter takes. */
  readonly value: string;
  readonly label: string;
  readonly count: number;
}

/** Counts under the search and under every filter but this key's own, largest first. */
export interface Facet {
  readonly key: string;
  readonly values: readonly FacetValue[];
}

/** Some rows of a result, and how many there are in all. */
export interface Matches<Row> {
  readonly totalCount: number;
  readonly rows: readonly Row[];
}

export interface ResultPage<Row> extends Matches<Row> {
  readonly facets: readonly Facet[];
}
