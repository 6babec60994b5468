import type { RequestProblem } from '@farwatch/domain';
import { Refusal } from '../../refusal';
import { translator } from '../mail/translate';

/** Names each field at fault, in the words that the form would use. */
export function invalid(problems: Readonly<Record<string, RequestProblem>>): Refusal {
  const t = translator('');
  const causes = Object.entries(problems).map(
    ([name, { code, ...values }]) => `${name}: ${t(`serviceRequests:problems.${code}`, values)}`,
  );
  return new Refusal('BAD_USER_INPUT', `Form validation failed. ${causes.join(' ')}`, { problems });
}
