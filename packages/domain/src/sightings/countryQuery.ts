import { parseQuery, printQuery, printValue, type QueryNode, type TermNode } from '../query';
import { fold, hasWildcard } from '../text';

const FIELD = 'org_country';

function isCountry(node: QueryNode): node is TermNode {
  return node.kind === 'term' && node.field === FIELD && !hasWildcard(node.value);
}

function countriesIn(node: QueryNode): string[] {
  const alternatives = node.kind === 'or' ? node.children : [node];
  return alternatives.every(isCountry) ? alternatives.map(({ value }) => value) : [];
}

function split(term: string): { countries: string[]; others: QueryNode[] } | null {
  const parsed = parseQuery(term, 'sightings');
  if (!parsed.ok) return null;
  const requirements = parsed.tree.kind === 'and' ? parsed.tree.children : [parsed.tree];
  const choice = requirements.find((node) => countriesIn(node).length > 0);
  return {
    countries: choice ? countriesIn(choice) : [],
    others: requirements.filter((node) => node !== choice && node.kind !== 'all'),
  };
}

/** The countries that a sightings search is limited to. */
export function selectedCountries(term: string): string[] {
  return split(term)?.countries ?? [];
}

function withCountries(term: string, countries: readonly string[]): string {
  const parts = split(term);
  if (!parts) return term;
  const choice = countries.map((name) => `${FIELD}:${printValue(name)}`).join(' OR ');
  const clauses = parts.others.map((node) => ({
    text: printQuery(node),
    isOr: node.kind === 'or',
  }));
  if (choice) clauses.push({ text: choice, isOr: countries.length > 1 });
  return clauses
    .map(({ text, isOr }) => (isOr && clauses.length > 1 ? `(${text})` : text))
    .join(' AND ');
}

export function withoutCountries(term: string): string {
  return withCountries(term, []);
}

/** Adds a country to the search's OR query on `org_country`, or takes it out. The rest stays. */
export function toggleCountry(term: string, country: string): string {
  const selected = selectedCountries(term);
  const kept = selected.filter((name) => fold(name) !== fold(country));
  return withCountries(term, kept.length < selected.length ? kept : [...kept, country]);
}
