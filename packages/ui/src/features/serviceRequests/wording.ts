import type { RequestField, RequestFieldName, RequestProblem } from '@farwatch/domain';
import { serviceRequestsStrings, type Translate } from '../../i18n';

type T = Translate<'serviceRequests'>;
type Strings = typeof serviceRequestsStrings.english;

export function hintOf(t: T, name: RequestFieldName): string | undefined {
  return name in serviceRequestsStrings.english.hints
    ? t(`hints.${name as keyof Strings['hints']}`)
    : undefined;
}

/** What the API was sent in its own words stays in them. */
export function choiceOf(t: T, { options }: RequestField<'choice'>, value: string): string {
  return options.includes(value) ? t(`choices.${value as keyof Strings['choices']}`) : value;
}

export function causeOf(t: T, { code, count, value }: RequestProblem): string {
  const namesField = code === 'requiredUnless' || code === 'tooEarly';
  return t(`problems.${code}`, {
    count,
    value: namesField ? t(`fields.${value as RequestFieldName}`) : value,
  });
}

export const problemOf = (t: T, problem: RequestProblem): string =>
  t('tryAgain', { problem: causeOf(t, problem) });
