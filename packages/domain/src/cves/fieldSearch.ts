import { parseQuery, printValue } from '../query';

/** `default` searches whatever a term with no field does. */
export const CVE_SEARCH_OPTIONS = [
  'default',
  'cve_id',
  'nickname',
  'description',
  'vendor',
  'product',
  'privileges_required',
  'report',
  'user_interaction',
  'scope',
] as const;

export interface FieldSearch {
  readonly field: (typeof CVE_SEARCH_OPTIONS)[number];
  readonly text: string;
}

/** Text that is no query is sought as it stands. */
export function termOfFieldSearch({ field, text }: FieldSearch): string {
  const words = text.trim();
  if (words === '') return '';
  const prefix = field === 'default' ? '' : `${field}:`;
  const term = prefix && /\s/.test(words) ? `${prefix}(${words})` : prefix + words;
  const isQuery = parseQuery(words, 'cves').ok && parseQuery(term, 'cves').ok;
  return isQuery ? term : prefix + printValue(words);
}

export function fieldSearchOf(term: string): FieldSearch {
  const [, name, group, single] = /^(\w+):(?:\(([^()]*)\)|([^\s()]+|"[^"]*"))$/.exec(term) ?? [];
  const field = CVE_SEARCH_OPTIONS.find((option) => option === name && option !== 'default');
  return field ? { field, text: group ?? single ?? '' } : { field: 'default', text: term };
}
