import type { Facet, FilterInput } from '@farwatch/api-client/contract';
import { findField, SEARCH_FIELDS } from '@farwatch/domain';
import { groupBy } from '../../database/batches';
import { say } from '../../i18n/message';
import { Refusal } from '../../refusal';
import { allOf, anyOf, type Condition, type Order, type SearchEngine } from '../../search/engine';
import { compileQuery, type CompiledQuery } from './compileQuery';
import { facetColumn, facetRequests, presentFacets } from './facets';
import { readTree, type ListRequest } from './listRequest';
import type { Section } from './section';

export interface Found {
  readonly total: number;
  readonly ids: readonly number[];
  readonly facets: readonly Facet[];
}

async function filterCondition(
  section: Section,
  key: string,
  values: string[],
): Promise<Condition> {
  const field = findField(section.name, key);
  if (!field) {
    const valid = SEARCH_FIELDS[section.name].map(({ name }) => name).join(', ');
    throw new Refusal('BAD_USER_INPUT', say('search:unknownFilter', { key, valid }));
  }
  const custom = section.bindings[key]?.filter;
  if (custom) return custom(values);
  if (field.kind === 'text' && field.isFacet)
    return { kind: 'oneOf', field: facetColumn(section, key), values };

  const span = { start: 0, end: 0 };
  const trees = values.map((value) =>
    field.kind === 'text'
      ? ({ kind: 'term', field: key, value, isQuoted: true, span } as const)
      : readTree(`${key}:(${value})`, section.name),
  );
  const compiled = await Promise.all(trees.map((tree) => compileQuery(tree, section)));
  return anyOf(...compiled.map(({ condition }) => condition));
}

async function filterConditions(section: Section, filters: readonly FilterInput[]) {
  const conditions: Record<string, Condition> = {};
  for (const [key, group] of groupBy(filters, (filter) => filter.key)) {
    conditions[key] = await filterCondition(
      section,
      key,
      group.map(({ value }) => value),
    );
  }
  return conditions;
}

function orderOf(section: Section, { sort }: ListRequest, { signals }: CompiledQuery): Order {
  if (!sort || sort.field === 'relevance') {
    return signals.length > 0
      ? { kind: 'relevance', signals, thenBy: section.dateColumn }
      : { kind: 'field', field: section.dateColumn, isAscending: false };
  }
  const field = Object.hasOwn(section.sorts, sort.field) ? section.sorts[sort.field] : undefined;
  if (field) return { kind: 'field', field, isAscending: sort.isAscending };
  const valid = [...Object.keys(section.sorts), 'relevance'].join(', ');
  throw new Refusal('BAD_USER_INPUT', say('search:unknownSort', { field: sort.field, valid }));
}

export async function findRecords(
  engine: SearchEngine,
  section: Section,
  request: ListRequest,
): Promise<Found> {
  const { period, offset, size } = request;
  const query = await compileQuery(request.tree, section);
  const order: Order = request.isUnordered ? { kind: 'any' } : orderOf(section, request, query);
  const { total, ids, facets } = await engine.search({
    collection: section.collection,
    visible: section.visible,
    query: period
      ? allOf(query.condition, { kind: 'interval', field: section.dateColumn, ...period })
      : query.condition,
    filters: await filterConditions(section, request.filters),
    facets: facetRequests(section, request),
    page: size > 0 ? { order, offset, size } : undefined,
  });
  return { total, ids, facets: presentFacets(section, request, facets) };
}
