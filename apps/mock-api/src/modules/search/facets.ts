import type { Facet } from '@farwatch/api-client/contract';
import {
  compileTextQuery,
  findField,
  fold,
  SEARCH_FIELDS,
  textQueryOf,
  type TextQuery,
} from '@farwatch/domain';
import { untranslated } from '../../i18n/message';
import { Refusal } from '../../refusal';
import type { FacetCount, FacetRequest } from '../../search/engine';
import type { ListRequest } from './listRequest';
import type { Section } from './section';

const DEFAULT_LIMIT = 250;

export function facetColumn({ bindings }: Section, key: string): string {
  return bindings[key]?.facetColumn ?? bindings[key]?.column ?? key;
}

/** Each typed word must begin a word of the value. */
export function prefixMatcher(prefix: string): (label: string) => boolean {
  const finders = prefixQueries(prefix).map(compileTextQuery);
  return (label) => finders.every((find) => find(fold(label)).length > 0);
}

function prefixQueries(prefix: string): TextQuery[] {
  return prefix
    .split(/[\s_]+/)
    .filter(Boolean)
    .map((word) => textQueryOf(`${word}*`, false));
}

export function facetRequests(section: Section, request: ListRequest): FacetRequest[] {
  const { facetLimit = DEFAULT_LIMIT, facetPrefix = '' } = request;
  return request.facets.map((key) => {
    if (!findField(section.name, key)?.isFacet) {
      const valid = SEARCH_FIELDS[section.name]
        .filter((field) => field.isFacet)
        .map(({ name }) => name);
      throw new Refusal(
        'BAD_USER_INPUT',
        untranslated(`There is no facet "${key}". Valid facets: ${valid.join(', ')}.`),
      );
    }
    const column = { field: facetColumn(section, key), ignoredFilter: key };
    // What is shown of a bound value is known only here, so the engine can neither match nor cut it.
    if (section.bindings[key]?.present) return { ...column, limit: Infinity };
    const [first, ...others] = prefixQueries(facetPrefix);
    return { ...column, matching: first, limit: others.length > 0 ? Infinity : facetLimit };
  });
}

export function presentFacets(
  section: Section,
  request: ListRequest,
  counts: readonly (readonly FacetCount[])[],
): Facet[] {
  const { facetLimit = DEFAULT_LIMIT, facetPrefix = '' } = request;
  const isWanted = prefixMatcher(facetPrefix);
  return request.facets.map((key, index) => {
    const present =
      section.bindings[key]?.present ?? ((value: string) => ({ value, label: value }));
    const values = (counts[index] ?? []).flatMap(({ value, count }) => {
      const shown = present(value);
      return shown && isWanted(shown.label) ? [{ ...shown, count }] : [];
    });
    return { key, values: values.slice(0, facetLimit) };
  });
}
