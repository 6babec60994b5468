import type { Reader } from './reader';

// Within each list, the first reader that recognises a file reads it.

/** The only readers asked about a file that is JSON. Those that decide from its head come first. */
export const JSON_READERS: readonly Reader[] = [];

/** Tables and lists, from the most particular to the most general. */
export const LIST_READERS: readonly Reader[] = [];

/** Asked last, because nearly any text can pass for a document. */
export const DOCUMENT_READERS: readonly Reader[] = [];
