import type { AiReference } from '@farwatch/domain';
import type { Actor } from '../../actors/directory';

/** A sentence, a list item or a table's row. */
export interface Sentence {
  readonly text: string;
  /** The headings above it. */
  readonly heading: string;
  /** A passage runs on only among sentences of one section. */
  readonly section: number;
  /** Set where the sentence is a record's field put into words, and no quotation. */
  readonly factAnchor?: string;
}

/** A report or a dossier that the viewer may read. */
export interface Source extends Omit<AiReference, 'passage' | 'anchor'> {
  readonly sentences: readonly Sentence[];
  /** For a dossier. */
  readonly actor?: Actor;
  /** Those of a dossier's names and aliases that the question uses. */
  readonly askedNames?: readonly string[];
}
