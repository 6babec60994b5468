import { fold } from '@farwatch/domain';
import { dampingOf } from '../bm25';
import { COLLECTIONS, valuesOf, type Collection, type SearchDocument } from '../engine';
import { LAYOUTS, type Layout } from '../layouts';
import { fullTextRow } from '../sqlite/fullTextTokens';
import {
  keyField,
  LABEL_MARK,
  labelField,
  numberField,
  searchedFields,
  textField,
} from './mapping';
import { bounded, fieldText } from './tokens';

type Source = Record<string, unknown>;

/** Keywords are searched by their tokens too. With no weight, they leave the ranking alone. */
function withKeywordsAsText(collection: Collection): Layout {
  const layout = LAYOUTS[collection];
  const weights = searchedFields(collection).map((field) => [field, layout.text[field] ?? 0]);
  return { ...layout, text: Object.fromEntries(weights) as Layout['text'] };
}
const WIDE_LAYOUTS = new Map(COLLECTIONS.map((one) => [one, withKeywordsAsText(one)]));

function textsOf(collection: Collection, document: SearchDocument) {
  const layout = WIDE_LAYOUTS.get(collection) ?? LAYOUTS[collection];
  const { columns, length } = fullTextRow(document, layout, new Set());
  const source: Source = {};
  for (const [index, field] of Object.keys(layout.text).entries()) {
    const column = columns[index];
    if (column) source[textField(collection, field)] = fieldText(column);
  }
  return { source, length, frequency: fieldText(columns.at(-1) ?? '') };
}

export function recordSource(collection: Collection, document: SearchDocument): Source {
  const layout = LAYOUTS[collection];
  const { source, length, frequency } = textsOf(collection, document);
  for (const field of layout.keywords) {
    // Spellings of one value are counted together, so a record may hold only one of them.
    const labels = new Map(valuesOf(document, field).map((value) => [bounded(fold(value)), value]));
    if (labels.size === 0) continue;
    source[keyField(collection, field)] = [...labels.keys()];
    source[labelField(collection, field)] = [...labels].map(
      ([key, value]) => key + LABEL_MARK + bounded(value),
    );
  }
  // JSON turns NaN into null, which OpenSearch takes for no value.
  for (const field of layout.numbers)
    source[numberField(collection, field)] = document.numbers[field];
  return Object.assign(source, {
    collection,
    id: document.id,
    tie_break: document.tieBreak,
    prominence: document.prominence ?? 1,
    damping: dampingOf(length, layout.length.typicalWords),
    frequency,
    role: document.overflow && 'record',
  });
}

export function partSource(collection: Collection, parent: string, part: SearchDocument): Source {
  return { ...textsOf(collection, part).source, part_of: parent, role: { name: 'part', parent } };
}
