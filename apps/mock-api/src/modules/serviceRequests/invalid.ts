import type { RequestProblem } from '@farwatch/domain';
import { atField, joined, say } from '../../i18n/message';
import { Refusal } from '../../refusal';

/** Names each field at fault, in the words that the form would use. */
export function invalid(problems: Readonly<Record<string, RequestProblem>>): Refusal {
  const causes = Object.entries(problems).map(([name, { code, ...values }]) =>
    atField(name, say(`serviceRequests:problems.${code}`, values)),
  );
  const message = say('serviceRequests:invalid', { causes: joined(causes) });
  return new Refusal('BAD_USER_INPUT', message, { problems });
}
