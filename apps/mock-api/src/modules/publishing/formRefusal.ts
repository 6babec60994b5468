import { checkReport, type ReportForm, type ReportProblem } from '@farwatch/domain';
import { atField, joined, say, type Message } from '../../i18n/message';
import { Refusal } from '../../refusal';

function phraseOf(problem: ReportProblem): Message {
  switch (problem.code) {
    case 'required':
      return say('publishing:problems.required');
    case 'badDate':
      return say('publishing:problems.badDate');
    case 'noContent':
      return say('publishing:problems.noContent');
    case 'bothAudiences':
      return say('publishing:problems.bothAudiences');
    case 'redNeedsNames':
      return say('publishing:problems.redNeedsNames');
    case 'tooLong':
      return say('publishing:problems.tooLong', { count: problem.most });
    case 'tooMany':
      return say('publishing:problems.tooMany', { count: problem.most });
    case 'unreadable':
      return say('publishing:problems.unreadable', { value: problem.value });
  }
}

export function refuseBadForm(form: ReportForm, isPublishing: boolean): void {
  const problems = checkReport(form, isPublishing);
  const causes = Object.entries(problems).map(([field, problem]) =>
    atField(field, phraseOf(problem)),
  );
  if (causes.length === 0) return;
  const message = say('publishing:invalid', { causes: joined(causes, '; ') });
  throw new Refusal('BAD_USER_INPUT', message, { problems });
}
