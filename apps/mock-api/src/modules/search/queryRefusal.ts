import {
  isTermTooShort,
  type QueryProblem,
  type QueryProblemCode,
  type Search,
} from '@farwatch/domain';
import { say, untranslated } from '../../i18n/message';
import { Refusal } from '../../refusal';

// For scripts. The portal words the problem itself, in the user's language.
const CAUSES: Record<QueryProblemCode, (problem: QueryProblem) => string> = {
  unclosedBracket: () => 'A bracket is never closed',
  unopenedBracket: () => 'A bracket closes that was never opened',
  unclosedQuote: () => 'A quotation mark is never closed',
  missingOperand: () => 'A term is missing beside an operator or inside brackets',
  missingValue: () => 'A field or comparison has no value',
  nestedField: () => "A field stands inside another field's brackets",
  badRange: () => 'A range is not of the form [from TO to]',
  reversedRange: () => 'A range starts after it ends',
  rangeOnText: ({ field }) => `"${field}" holds no numbers or dates, so it takes no range`,
  unknownField: ({ field }) => `There is no field "${field}"`,
  badNumber: ({ field }) => `"${field}" takes a number`,
  badDate: ({ field }) => `Date format is incorrect. "${field}" takes YYYY-MM-DD`,
  badBoolean: ({ field }) => `"${field}" takes true or false`,
  tooLong: ({ limit }) => `It is longer than ${limit} characters`,
  tooDeep: ({ limit }) => `Brackets go more than ${limit} deep`,
  tooManyClauses: ({ limit }) => `It has more than ${limit} terms`,
  tooManyIocs: ({ limit }) => `More than ${limit} IOCs are included.`,
};

export const shortTermRefusal = (): Refusal =>
  new Refusal('BAD_USER_INPUT', say('savedSearches:termTooShort'));

export function refuseShortTerm(scope: Search['scope'], term: string | null | undefined): void {
  if (isTermTooShort({ scope, term: term ?? '*' })) throw shortTermRefusal();
}

export function queryRefusal(problem: QueryProblem): Refusal {
  const cause = CAUSES[problem.code](problem);
  const valid = problem.validFields ? ` Valid fields: ${problem.validFields.join(', ')}.` : '';
  const message =
    problem.code === 'tooManyIocs'
      ? cause
      : `Your search term was invalid and could not be parsed. ${cause} (at character ${problem.span.start + 1}).${valid}`;
  return new Refusal('INVALID_QUERY', untranslated(message), { problem });
}
