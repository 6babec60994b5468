import { SEARCH_FIELDS, type SearchField, type SearchSection } from '@farwatch/domain';
import fc from 'fast-check';
import type { ListArguments } from '../../modules/search/listRequest';

/** What the records of one list hold, so that searches drawn from it find something. */
export interface Vocabulary {
  /** By field of the query language. */
  readonly values: Readonly<Record<string, readonly string[]>>;
  readonly sorts: readonly string[];
}

export type RandomSearch = ListArguments & { readonly facetPrefix?: string };
type Text = fc.Arbitrary<string>;

const quoted = (text: string): string => `"${text.replace(/["\\]/g, ' ')}"`;

/** A few neighbouring pieces of one of the values. */
function excerpt(values: readonly string[], most: number): Text {
  return fc
    .tuple(fc.constantFrom(...values), fc.nat(), fc.integer({ min: 1, max: most }))
    .map(([value, at, count]) => {
      const pieces = value.trim().split(/\s+/);
      return pieces
        .slice(at % pieces.length)
        .slice(0, count)
        .join(' ');
    });
}

function typedText(values: readonly string[]): Text {
  const word = excerpt(values, 1).map((one) => one.replace(/[()[\]{}"\\:]/g, '') || 'x');
  const pattern = fc.tuple(word, fc.nat(), fc.nat(4)).map(([whole, at, form]) => {
    const letters = [...whole];
    const cut = 1 + (at % letters.length);
    const [head, tail] = [letters.slice(0, cut).join(''), letters.slice(cut + 1).join('')];
    const forms = [`${head}*`, `*${tail}`, `${head}?${tail}`, `${head}*${tail}`, `*${head}*`];
    return forms[form] ?? whole;
  });
  return fc.oneof(word, word, pattern, pattern, excerpt(values, 3).map(quoted));
}

function typedValue({ name, kind }: SearchField, { values }: Vocabulary): Text | undefined {
  const day = fc
    .integer({ min: 0, max: 900 })
    .map((ago) => new Date(Date.UTC(2026, 5, 15 - ago)).toISOString().slice(0, 10));
  const number = fc.nat(100).map((step) => String(step / (name === 'epss' ? 100 : 10)));
  const range = (bound: Text): Text =>
    fc.oneof(
      fc.tuple(fc.constantFrom('>', '>=', '<', '<='), bound).map((parts) => parts.join('')),
      fc.tuple(bound, bound).map((ends) => {
        const [from, to] = ends.sort((a, b) => Number(a) - Number(b) || a.localeCompare(b));
        return `[${from} TO ${to}]`;
      }),
    );
  if (kind === 'boolean') return fc.constantFrom('true', 'false');
  if (kind === 'since') return day;
  if (kind !== 'text') return range(kind === 'date' ? day : number);
  return values[name]?.length ? typedText(values[name]) : undefined;
}

export function randomSearch(
  list: SearchSection,
  vocabulary: Vocabulary,
): fc.Arbitrary<RandomSearch> {
  const fields = SEARCH_FIELDS[list];
  const valuesOf = ({ name }: SearchField): readonly string[] => vocabulary.values[name] ?? [];
  const held = fields.filter((field) => valuesOf(field).length > 0);
  const facets = held.filter(({ isFacet }) => isFacet);
  const free = fc.oneof(
    ...held
      .filter(({ isDefault }) => isDefault)
      .map(valuesOf)
      .map(typedText),
  );
  const fielded = fields.flatMap(
    (field) => typedValue(field, vocabulary)?.map((value) => `${field.name}:${value}`) ?? [],
  );
  const { term } = fc.letrec<{ term: string }>((tie) => ({
    term: fc.oneof(
      { maxDepth: 2 },
      fc.oneof(free, fc.oneof(...fielded)),
      tie('term').map((child) => `NOT (${child})`),
      fc
        .tuple(fc.constantFrom(' AND ', ' OR ', ' OR '), tie('term'), tie('term'))
        .map(([operator, ...children]) => `(${children.join(operator)})`),
    ),
  }));
  const filter = fc.oneof(
    ...facets.map((field) =>
      fc.record({ key: fc.constant(field.name), value: fc.constantFrom(...valuesOf(field)) }),
    ),
  );
  const sort = fc.record({
    field: fc.constantFrom(...vocabulary.sorts),
    direction: fc.constantFrom('asc', 'desc'),
  });
  return fc.record({
    searchTerm: term,
    filter: fc.oneof(fc.constant([]), fc.array(filter, { maxLength: 2 })),
    facets: fc.subarray(
      facets.map(({ name }) => name),
      { maxLength: 4 },
    ),
    facetPrefix: fc.constantFrom(undefined, undefined, undefined, 'a', 'e', 'c+', '攻', 'lu m'),
    sortJson: fc.oneof(
      fc.constant(null),
      sort.map((one) => JSON.stringify(one)),
    ),
    page: fc.constantFrom(1, 1, 1, 2),
    size: fc.constantFrom(7, 1000),
  });
}
