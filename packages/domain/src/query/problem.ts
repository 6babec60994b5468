import type { Span } from '../text';

export type QueryProblemCode =
  | 'unclosedBracket'
  | 'unopenedBracket'
  | 'unclosedQuote'
  | 'missingOperand'
  | 'missingValue'
  | 'nestedField'
  | 'badRange'
  | 'reversedRange'
  | 'rangeOnText'
  | 'unknownField'
  | 'badNumber'
  | 'badDate'
  | 'badBoolean'
  | 'tooLong'
  | 'tooDeep'
  | 'tooManyClauses'
  | 'tooManyIocs';

/** Why a search cannot run, and where in the typed text. The wording is the consumer's. */
export interface QueryProblem {
  readonly code: QueryProblemCode;
  readonly span: Span;
  readonly field?: string;
  /** With `unknownField`. */
  readonly validFields?: readonly string[];
  /** With the codes that begin with `too`. */
  readonly limit?: number;
}

/** Carries a problem out of the parser's recursion. */
export class ProblemFound extends Error {
  constructor(readonly problem: QueryProblem) {
    super(problem.code);
  }
}
