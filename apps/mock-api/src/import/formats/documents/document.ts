/** Lower-case names without separators, such as `reportid`. Each has one value or several. */
export type Fields = ReadonlyMap<string, readonly string[]>;

/** What every format is turned into before its facts are read. */
export interface Document {
  readonly format: 'markdown' | 'text' | 'pdf' | 'docx';
  readonly markdown: string;
  readonly frontMatter?: Fields;
  /** Running headers and footers, which often hold the marking and the id. */
  readonly margins?: readonly string[];
}

export function fieldValues(fields: Fields | undefined, ...names: string[]): readonly string[] {
  return names.map((name) => fields?.get(name)).find((values) => values?.length) ?? [];
}
