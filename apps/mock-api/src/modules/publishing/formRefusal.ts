import { checkReport, type ReportForm, type ReportProblem } from '@farwatch/domain';
import { Refusal } from '../../refusal';

function phraseOf(problem: ReportProblem): string {
  switch (problem.code) {
    case 'required':
      return 'required';
    case 'badDate':
      return 'not a day in the form YYYY-MM-DD';
    case 'noContent':
      return 'a report needs a text, a summary or indicators';
    case 'bothAudiences':
      return 'a report goes to subscriptions or to organisations, not to both';
    case 'redNeedsNames':
      return 'TLP:RED needs named organisations';
    case 'tooLong':
      return `longer than ${problem.most} characters`;
    case 'tooMany':
      return `more than ${problem.most} entries`;
    case 'unreadable':
      return `"${problem.value}" cannot be read`;
  }
}

export function refuseBadForm(form: ReportForm, isPublishing: boolean): void {
  const problems = checkReport(form, isPublishing);
  const causes = Object.entries(problems).map(
    ([field, problem]) => `${field}: ${phraseOf(problem)}`,
  );
  if (causes.length === 0) return;
  throw new Refusal('BAD_USER_INPUT', `The report is not valid. ${causes.join('; ')}.`, {
    problems,
  });
}
