import { digestOf } from '../../database/digests';
import { COLLECTIONS, type Collection } from '../engine';
import { LAYOUTS } from '../layouts';
import { FORMAT as SHARED_FORMAT } from '../sqlite/indexFile';

// One index holds every collection, so each field's name starts with its collection's.

/** The tokens of a full-text or keyword field. */
export const textField = (collection: Collection, field: string): string =>
  `${collection}_${field}_text`;
/** A keyword, folded. */
export const keyField = (collection: Collection, field: string): string =>
  `${collection}_${field}_key`;
/** A keyword folded, `LABEL_MARK`, and the keyword as written. */
export const labelField = (collection: Collection, field: string): string =>
  `${collection}_${field}_label`;
export const numberField = (collection: Collection, field: string): string =>
  `${collection}_${field}_number`;

/** Folding removes it, and it sorts before every other character. */
export const LABEL_MARK = '\0';

export function searchedFields(collection: Collection): string[] {
  const { text, keywords } = LAYOUTS[collection];
  return [...new Set([...Object.keys(text), ...keywords])];
}

const TEXT = { type: 'text', analyzer: 'spaces', norms: false };
const COLUMN = { type: 'double', index: false };

function fieldsOf(collection: Collection): [string, object][] {
  const { keywords, numbers } = LAYOUTS[collection];
  return [
    ...searchedFields(collection).map((field) => [textField(collection, field), TEXT]),
    ...keywords.flatMap((field) => [
      [keyField(collection, field), { type: 'keyword' }],
      [labelField(collection, field), { type: 'keyword', index: false }],
    ]),
    ...numbers.map((field) => [numberField(collection, field), { type: 'double' }]),
  ] as [string, object][];
}

export const INDEX_DEFINITION = {
  settings: {
    number_of_shards: 1,
    auto_expand_replicas: '0-1',
    // A removal must outlast any slower writer that still holds the record.
    gc_deletes: '1h',
    max_terms_count: 2 ** 31 - 1,
    max_regex_length: 100_000,
    // The text arrives already split, so it is broken at spaces and nowhere else.
    analysis: {
      tokenizer: { spaces: { type: 'whitespace', max_token_length: 32_766 } },
      analyzer: { spaces: { type: 'custom', tokenizer: 'spaces' } },
    },
  },
  mappings: {
    dynamic: 'strict',
    _source: { enabled: false },
    properties: {
      collection: { type: 'keyword' },
      id: { type: 'long' },
      sequence: { type: 'long' },
      tie_break: COLUMN,
      prominence: COLUMN,
      damping: COLUMN,
      frequency: { ...TEXT, index_options: 'docs' },
      // A record's overflow is held by further documents, its parts.
      role: { type: 'join', relations: { record: 'part' } },
      part_of: { type: 'keyword' },
      ...Object.fromEntries(COLLECTIONS.flatMap(fieldsOf)),
    },
  },
};

/** Raise it when what `documents.ts` or `tokens.ts` writes changes. */
const REVISION = 1;
export const FORMAT = digestOf(JSON.stringify([REVISION, SHARED_FORMAT, INDEX_DEFINITION])).slice(
  0,
  8,
);
