import { actorPath, reportPath } from '../navigation/paths';
import type { Tlp } from '../reports/tlp';

export const AI_LIMITS = { question: 1000, comment: 2000, pastSearches: 30 } as const;
export const AI_SOURCE_KINDS = ['report', 'myReport', 'dossier'] as const;

/**
 * `quoted` is the source's own wording, and `fact` a record's field put as a sentence. A model's
 * statement is `written` when the passages it cites bear it out, and otherwise `unsupported`.
 */
export const AI_STATEMENT_KINDS = ['quoted', 'fact', 'written', 'unsupported'] as const;

/** A passage that an answer rests on. */
export interface AiReference {
  /** The report's or the dossier's. */
  readonly id: string;
  readonly kind: (typeof AI_SOURCE_KINDS)[number];
  readonly title: string;
  readonly passage: string;
  readonly tlp: Tlp;
  readonly date: string | null;
  /** The fragment that opens the source at the passage. */
  readonly anchor: string;
}

export interface AiStatement {
  /** Plain text. */
  readonly text: string;
  readonly kind: (typeof AI_STATEMENT_KINDS)[number];
  /** Places in the references, from 1. */
  readonly citations: readonly number[];
}

/** As much of an answer as has arrived. */
export interface AiDraft {
  readonly mode: 'quoted' | 'model';
  readonly language: string;
  readonly statements: readonly AiStatement[];
  readonly references: readonly AiReference[];
}

/** It has no statements or references when the sources hold no answer. */
export interface AiAnswer extends AiDraft {
  readonly refId: string;
  readonly question: string;
  /** The statements and their citations as one text. */
  readonly text: string;
  readonly englishQuestion: string;
  readonly englishText: string;
}

export interface AiFeedback {
  readonly isHelpful: boolean;
  readonly comment: string;
}

export interface ReceivedAiFeedback extends AiFeedback {
  readonly id: string;
  readonly givenAt: string;
  readonly email: string;
  readonly organisationName: string;
  readonly question: string;
  readonly answer: string;
  readonly sourceTitles: readonly string[];
}

export interface PastAiSearch {
  readonly id: number;
  readonly timestamp: number;
  readonly search: string;
}

export function aiReferencePath({ id, kind, anchor }: AiReference): string {
  const path = kind === 'dossier' ? actorPath(id) : reportPath(id, kind === 'myReport');
  return anchor ? `${path}#${encodeURIComponent(anchor)}` : path;
}
