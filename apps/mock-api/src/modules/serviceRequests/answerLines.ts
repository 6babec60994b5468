import {
  answerTo,
  defang,
  requestFieldsOf,
  requestForm,
  type RequestAnswers,
  type RequestField,
} from '@farwatch/domain';
import type { Translate } from '../../i18n/translate';
import { answersOf, type RequestRow } from './repository';

const TOLD_ELSEWHERE = new Set(['subject', 'description']);

function wordingOf(field: RequestField, answers: RequestAnswers, t: Translate): string | undefined {
  switch (field.kind) {
    case 'files':
      return undefined;
    case 'text':
      return field.isHostile ? undefined : answerTo(field, answers);
    case 'line':
    case 'day':
      return answerTo(field, answers);
    case 'choice': {
      const chosen = answerTo(field, answers);
      return chosen && field.options.includes(chosen)
        ? t(`serviceRequests:choices.${chosen}`)
        : chosen;
    }
    case 'yesNo':
    case 'check':
      return t(answerTo(field, answers) ? 'serviceRequests:yes' : 'serviceRequests:no');
    case 'tags':
      return answerTo(field, answers)?.join('; ');
    case 'iocs':
      return answerTo(field, answers)
        ?.map(({ type, value }) => defang(value, type))
        .join('; ');
    case 'report':
      return answerTo(field, answers)?.title;
  }
}

/** A request's fields as lines of mail. Indicators are defanged, and samples stay in the portal. */
export function answerLines(row: RequestRow, t: Translate): string {
  const answers = answersOf(row);
  return requestFieldsOf(requestForm(row.type))
    .filter(({ name }) => name in answers && !TOLD_ELSEWHERE.has(name))
    .flatMap((field) => {
      const value = wordingOf(field, answers, t);
      if (!value) return [];
      const label = t(`serviceRequests:fields.${field.name}`);
      return t(`serviceRequests:${field.kind === 'yesNo' ? 'question' : 'entry'}`, {
        label,
        value,
      });
    })
    .join('\n');
}
