import { graphql } from '../transport/graphql';

export const highlightFields = graphql(`
  fragment HighlightFields on Highlight {
    field
    text
    ranges {
      start
      end
    }
  }
`);

export const facetFields = graphql(`
  fragment FacetFields on Facet {
    key
    values {
      value
      label
      count
    }
  }
`);
