import { iocTypeFromName, parseIndicator } from '../iocs';
import type { FieldValues, RequestAnswers } from './field';
import { requestFieldsOf, type RequestForm } from './forms';

const DAY_MS = 86_400_000;

/** What a form holds before anything is typed. Of `known`, it takes only what it asks for. */
export function startingAnswers(
  form: RequestForm,
  now: Date,
  known: RequestAnswers,
): RequestAnswers {
  const responseDate = new Date(now.getTime() + form.dueInDays * DAY_MS).toISOString().slice(0, 10);
  const asked = requestFieldsOf(form).flatMap(({ name }) =>
    known[name] === undefined ? [] : [[name, known[name]]],
  );
  return { responseDate, ...Object.fromEntries(asked) };
}

/** Pairs each value with the type at its place. One that cannot be read is kept, as `other`. */
export function iocsFromPairs(
  values: readonly string[],
  types: readonly string[],
): FieldValues['iocs'] {
  const iocs = values.flatMap((text, index) => {
    const hint = iocTypeFromName(types[index] ?? '') ?? undefined;
    return parseIndicator(text, hint) ?? parseIndicator(text, 'other') ?? [];
  });
  return [...new Map(iocs.map(({ type, value }) => [value, { type, value }])).values()];
}
