import {
  checkField,
  LONGEST_REQUEST_TEXT,
  type FieldCheck,
  type RequestProblem,
  type RequestSetting,
} from './checkField';
import {
  answerTo,
  type FieldKind,
  type FieldValues,
  type RequestAnswers,
  type RequestField,
  type RequestFieldName,
} from './field';
import { requestFieldsOf, type RequestForm } from './forms';

export type RequestProblems = { readonly [Name in RequestFieldName]?: RequestProblem };

export interface RequestCheck {
  /** Trimmed and in canonical form, without what was left empty. */
  readonly answers: RequestAnswers;
  readonly problems: RequestProblems;
}

type Value = FieldValues[FieldKind];

function isEmpty(value: unknown): boolean {
  if (Array.isArray(value)) return value.every(isEmpty);
  if (typeof value === 'string') return !/[^\p{Cc}\s]/u.test(value);
  return value == null || (typeof value === 'object' && 'title' in value && isEmpty(value.title));
}

function lackOf({ kind, unless = [] }: RequestField): RequestProblem {
  if (unless.length > 0) return { code: 'requiredUnless', value: unless[0] };
  if (kind === 'check') return { code: 'unconfirmed' };
  return { code: kind === 'tags' || kind === 'iocs' ? 'tooFew' : 'required' };
}

function checkAnswer(
  field: RequestField,
  given: RequestAnswers,
  setting: RequestSetting,
): FieldCheck<Value> | null {
  const isUnticked = field.kind === 'check' && given[field.name] === false;
  if (isUnticked || isEmpty(given[field.name])) {
    const isExcused = field.unless?.some((other) => !isEmpty(given[other]));
    return field.isRequired && !isExcused ? { problem: lackOf(field) } : null;
  }
  const value = answerTo(field, given);
  return value === undefined
    ? { problem: { code: 'wrongKind' } }
    : checkField(field, value, setting);
}

/** The browser and the server both decide with this. With `isBrief`, absent fields are let be. */
export function checkRequest(
  form: RequestForm,
  given: RequestAnswers,
  setting: RequestSetting & { readonly isBrief?: boolean },
): RequestCheck {
  const answers: Partial<Record<RequestFieldName, Value>> = {};
  const problems: Partial<Record<RequestFieldName, RequestProblem>> = {};
  for (const field of requestFieldsOf(form)) {
    if (setting.isBrief && given[field.name] === undefined) continue;
    const checked = checkAnswer(field, given, setting);
    if (!checked) continue;
    const earlier = field.kind === 'day' ? field.notBefore : undefined;
    if ('problem' in checked) problems[field.name] = checked.problem;
    else if (earlier && checked.value < (answers[earlier] ?? '')) {
      problems[field.name] = { code: 'tooEarly', value: earlier };
    } else answers[field.name] = checked.value;
  }
  return { answers, problems };
}

/** For a message in a request's conversation. Closing needs no words. */
export function messageProblem(text: string, closes = false): RequestProblem | null {
  if (text.trim().length > LONGEST_REQUEST_TEXT)
    return { code: 'tooLong', count: LONGEST_REQUEST_TEXT };
  return isEmpty(text) && !closes ? { code: 'required' } : null;
}
